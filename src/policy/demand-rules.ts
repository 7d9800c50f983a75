// What Auto looks for in a message. docs/policy.md has how often these rules agree with labelled prompts.

/** One pattern from English words, which match whole, and Chinese phrases, which have no word boundaries. */
const words = (english: string[], chinese: string[]) =>
  new RegExp(`\\b(?:${english.join('|')})\\b|${chinese.join('|')}`, 'gi')

/** Any one of these makes a turn complex. */
export const decisive = {
  design: words(
    [
      'design (?:an?|the|our) [\\w -]{0,40}(?:system|protocol|scheme|service|engine|model|layer|strategy|algorithm)',
      're-?architect|architect an?|redesign|trade-?offs?|argue both|pros and cons|weigh|come up with|propose|rfc',
    ],
    [
      '(?:设计|规划|制定)一?[套个下]|帮我设计|重新设计|给.{0,12}的设计|方案|取舍|权衡|选型|利弊|怎么(?:定|设计)|如何设计|到底选',
    ],
  ),
  'system-wide': words(
    [
      '(?:no|zero|without)[ -]downtime|monolith|(?:whole|entire) (?:codebase|system|platform|pipeline)',
      'roll-?out (?:order|plan)|\\d+k lines|\\d\\d+ (?:micro)?services',
    ],
    ['不能?停[机服]|整个(?:系统|代码库|平台)|整体改|万行|分阶段|分库分表|单体|切流|多活'],
  ),
  diagnosis: words(
    [
      "root[ -]cause|intermittent\\w*|can'?t reproduce|(?:once|one|1 run) in (?:a|every|several|\\d+)|once a (?:day|week|month)",
      'find the cause|p9[59]+|\\w+sanitizer|use-after-free|hard.?faults?|non-?deterministic|nothing in the logs',
    ],
    [
      '根因|根本原因|偶发|偶现|复现不了|无法复现|难以复现|每隔.{0,6}就|才出一[回次]|万分之|随机(?:卡|崩|丢)|到底(?:哪|丢|为)',
    ],
  ),
  rigour: words(
    [
      'prove|proof|provabl\\w+|show that|counterexample|soundness|formally|tla|lineariz\\w+|amortized',
      'threat model|audit (?:the|our|this)|side.channels?|causal|near[ -]optimal',
    ],
    ['证明|推导|均摊|形式化|等价|因果|安全审计|威胁建模|分析.{0,4}复杂度'],
  ),
}

/** Two of these make a turn complex. One alone may be a passing mention. */
export const suggestive = {
  'hard-topic': words(
    [
      'architecture|race|deadlocks?|concurren\\w+|lock-free|unsafe|consensus|raft|distributed|shard\\w*|failover|replication',
      'consistency|isolation|transactions?|exactly-once|idempoten\\w+|mvcc|crdt|clock (?:skew|drift)|crash.safe|engine',
      'tenants?|vulnerab\\w+|exploit\\w*|security|authorization|untrusted|crypto\\w*|leak\\w*|corrupt\\w*|oom|latency|throughput|qps',
      'compiler|interpreter|type checker|jit|gc|kernel|gpus?|solver|algorithm|migrate|migration of|rewrite|offline',
    ],
    [
      '架构|竞态|死锁|并发|并行|无锁|分布式|一致性|幂等|串行化|事务|对账|微服务|租户|漏洞|攻击|加密|合约|泄[漏露]',
      '吞吐|延迟|瓶颈|编译器|优化器|引擎|内核|迁移|重写|算法|协议',
    ],
  ),
  constraints: words(
    [
      'while (?:keeping|preserving|shipping)|(?:must|has to|have to) (?:keep|stay|remain|not)|without (?:breaking|changing|losing)',
      'guarantee\\w*|robust|but only|only (?:when|under)|occasionally|should we|under (?:heavy )?load',
    ],
    ['不能(?:受|丢|掉|超|变|影响)|必须|保证|兼容|同时还|要支持|要考虑|偶尔|高负载|压到'],
  ),
  analysis: words(
    [
      'analy[sz]e|figure out|work out|establish|quantify|investigate|trace how|conclude|estimate|find (?:every|the|what)|go through',
    ],
    ['分析|排查|定位|评估|论证|想办法|彻底|过一遍|怎么(?:动|搞)'],
  ),
}

/** Any of these keeps a turn from being simple. */
export const ordinary = {
  engineering: words(
    [
      'implement|refactor|debug (?:the|this|my|our|why)|review (?:the|this|my|our)|build an?|create an?|set up|dockerize',
      'endpoints?|an? (?:\\w+ )?script|feature(?!/)|pagination|(?:write|add)(?: \\w+){0,3} tests?|pytest|plot|guide',
    ],
    ['实现|重构|开发|功能|接口|脚本|单测|用例|拆成|抽[成到出]|适配|统计|支持|[写加做]一?个'],
  ),
  'error-report': words(
    ['bug|crash\\w*|broken|\\w+Exception|TypeError|stack ?trace'],
    ['报错|出错|异常|崩溃|不更新|不生效|修一下|修复'],
  ),
}

/** These make a turn simple, if nothing above was found. */
export const light = {
  'small-talk': words(
    ['^(?:hi|hello|hey|(?:good )?morning|thanks?|thank you|thx|cheers|bye)(?=.{0,45}$)'],
    ['^(?:你好|您好|嗨|哈喽|在吗|早|谢|多谢|感谢|辛苦|今天先).{0,24}$'],
  ),
  'look-up': words(
    [
      "^(?:what'?s?|which|where'?s?|who|when|how (?:do|would) (?:i|you)|is|list|show me|remind me|give me)",
      'how (?:many|much)|what does|stands? for|one[ -](?:liner|sentence)|a sentence|(?:regex|expression|command) (?:for|to)',
    ],
    [
      '是什么|是啥|啥意思|什么意思|区别|哪[个条儿]|在哪|多少|几[个点]|^看一?下|给我看|列[出一]|查一?下|一句话|怎么(?:把|写|查|看|说|翻)|咋办|来着|名好',
    ],
  ),
  'small-edit': words(
    [
      'typos?|rename|bump|gitignore|(?:un)?comment(?: out)? the|(?:remove|delete) (?:that|this|those|the unused)',
      '(?:change|set) .{1,60} to|move \\S+ (?:in)?to',
    ],
    [
      '错别字|拼写|重命名|改名|(?:改[成为到]?|换成|调[成到]) ?[\\d“"「#]|从 ?\\w+ ?调成|删[了掉除]$|删掉.{0,12}$|去掉|注释掉|关一下',
    ],
  ),
  command: words(
    ['^(?:please |pls )?(?:run|install?|commit|push|start|stop|open|git|npm|kubectl|docker|ls)'],
    ['^(?:帮我)?(?:跑|运行|执行|安装|装|提交|启动|切到|新建个?分支)'],
  ),
  rewording: words(
    [
      'translate|rephrase|reword|proofread|grammar|summari[sz]e|(?:sort|put|convert|format|make) (?:this|these)|commit message',
    ],
    ['翻译|翻成|润色|通顺|转成|排成|格式化|排个?序|去个?重|写一?句'],
  ),
}

export const carryOn =
  /^(?:(?:please|pls|ok(?:ay)?|yes|yep|sure|continue|go on|go ahead|keep going|carry on|proceed|do it|next|retry|try again)\b|请|好的?|行|嗯|是的?|可以|继续|接着[做来]?|下一步|再试一?次?|重试|吧|[\s\p{P}])*$/iu
