import * as z from 'zod/mini'

export const Demand = z.enum(['simple', 'routine', 'complex'])
export type Demand = z.infer<typeof Demand>

export const Signal = z.enum([
  'design',
  'system-wide',
  'diagnosis',
  'rigour',
  'hard-topic',
  'constraints',
  'engineering',
  'error-report',
  'small-talk',
  'look-up',
  'small-edit',
  'command',
  'rewording',
  'continued',
  'tool-failures',
  'unknown',
])
export type Signal = z.infer<typeof Signal>

export interface Messages {
  /** What the user or the parent wrote. Empty for a turn that a report or a notice opened. */
  text: string
  /** Tool calls that failed in a row at the end of the previous turn. */
  toolFailures: number
}

/** One pattern from English words, which match whole, and Chinese phrases, which have no word boundaries. */
const words = (english: string, chinese: string) => new RegExp(`\\b(?:${english})\\b|${chinese}`, 'i')

/** Each adds its weight. From 2 a turn is complex: one hard topic alone may be a passing mention. */
const hard: [Signal, number, RegExp][] = [
  [
    'design',
    2,
    words(
      'design (?:an?|the|our) [\\w -]{0,40}(?:system|protocol|scheme|service|engine|model|layer|strategy|algorithm)|' +
        're-?architect|architect an?|redesign|trade-?offs?|argue both|pros and cons|come up with|propose',
      '(?:设计|规划|制定)一?[套个下]|帮我设计|重新设计|方案|取舍|权衡|选型|利弊|怎么(?:定|设计)|如何设计',
    ),
  ],
  [
    'system-wide',
    2,
    words(
      '(?:no|zero|without)[ -]downtime|monolith|(?:whole|entire) (?:codebase|system|platform)|roll-?out (?:order|plan)',
      '不能?停[机服]|整个(?:系统|代码库|平台)|分库分表|单体|切流|多活',
    ),
  ],
  [
    'diagnosis',
    2,
    words(
      "root[ -]cause|intermittent\\w*|can'?t reproduce|(?:once|one) in (?:a|every|several)|once a (?:day|week|month)|" +
        'find the cause|p9[59]+|\\w+sanitizer|non-?deterministic',
      '根因|根本原因|偶发|偶现|偶尔|复现不了|无法复现|难以复现|每隔.{0,6}就|才出一[回次]|到底哪',
    ),
  ],
  [
    'rigour',
    2,
    words(
      'prove|proof|formally|lineariz\\w+|amortized|threat model|audit (?:the|our|this)|causal|near[ -]optimal',
      '证明|推导|均摊|形式化|因果|安全审计|威胁建模|分析.{0,4}复杂度',
    ),
  ],
  [
    'hard-topic',
    1,
    words(
      'architecture|race|deadlocks?|concurren\\w+|lock-free|consensus|distributed|shard\\w*|failover|replication|' +
        'consistency|exactly-once|idempoten\\w+|mvcc|crdt|tenants?|vulnerab\\w+|exploit\\w*|security|untrusted|' +
        'crypto\\w*|leaks?|oom|latency|throughput|qps|compiler|type checker|kernel|gpus?|migrat\\w+|algorithm|offline',
      '架构|竞态|死锁|并发|无锁|分布式|一致性|幂等|串行化|微服务|租户|漏洞|攻击|加密|泄[漏露]|吞吐|瓶颈|编译器|引擎|迁移|算法|协议',
    ),
  ],
  [
    'constraints',
    1,
    words(
      'while (?:keeping|preserving)|(?:must|has to|have to) (?:keep|stay|remain|not)|guarantee\\w*|but only|figure out|' +
        'should we|under (?:heavy )?load',
      '不能(?:受|丢|掉|超|影响)|保证|兼容|同时还|要支持|想办法|排查',
    ),
  ],
]

const ordinary: [Signal, RegExp][] = [
  [
    'engineering',
    words(
      'implement|refactor|debug|review|build an?|create an?|set up|dockerize|endpoint|script|feature|pagination|' +
        '(?:write|add)(?: \\w+){0,3} tests?|plot|guide',
      '实现|重构|开发|功能|接口|脚本|单测|用例|拆成|适配|统计|文档|排查|优化',
    ),
  ],
  [
    'error-report',
    words('bug|crash\\w*|broken|\\w+Exception|TypeError|stack ?trace', '报错|出错|异常|崩溃|修一下|修复'),
  ],
]

const light: [Signal, RegExp][] = [
  [
    'small-talk',
    /^(?:(?:hi|hello|hey|(?:good )?morning|thanks?|thank you|cheers|bye)\b|你好|您好|嗨|在吗|早上?好?|谢|多谢|感谢|辛苦).{0,24}$/i,
  ],
  [
    'look-up',
    words(
      "^(?:what'?s?|which|where'?s?|who|when|how (?:many|much|do (?:i|you))|is there|does|list|show)|" +
        'stands? for|one[ -](?:liner|sentence)|(?:regex|expression|command) (?:for|to)',
      '是什么|是啥|啥意思|什么意思|区别|哪个|在哪|多少|几个|^看[一]?下|列[出一]|查[一]?下|一句话|怎么(?:把|写|查|看)|咋办',
    ),
  ],
  [
    'small-edit',
    words(
      'typos?|rename|bump|gitignore|(?:remove|delete) (?:the|that|this|those)|change .{1,60} to|move \\S+ (?:in)?to|comment out',
      '错别字|拼写|重命名|改名|改成|改为|换成|删[了掉除]$|删掉|去掉|注释掉',
    ),
  ],
  [
    'command',
    words(
      '^(?:please |pls )?(?:run|install|commit|push|start|stop|open|git|npm|ls)',
      '^(?:帮我)?(?:跑|运行|执行|安装|装|提交|启动)',
    ),
  ],
  [
    'rewording',
    words(
      'translate|rephrase|reword|proofread|summari[sz]e|sort these|(?:convert|format) (?:this|these)|commit message',
      '翻译|翻成|润色|转成|格式化|排个?序|写一?句',
    ),
  ],
]

const CONTINUE =
  /^(?:(?:please|pls|ok(?:ay)?|yes|yep|sure|continue|go on|go ahead|keep going|carry on|proceed|do it|next|retry|try again)\b|请|好的?|行|嗯|是的?|可以|继续|接着[做来]?|下一步|再试一?次?|重试|吧|[\s\p{P}])*$/iu

const REPEATED_FAILURES = 3

/** The request is at the start or the end of a message; what lies between a long one is pasted material. */
const EDGE = 2000

/** What was asked, without the code and the file names in it. */
function prose(text: string): string {
  const edges = text.length > 2 * EDGE ? `${text.slice(0, EDGE)}\n${text.slice(-EDGE)}` : text
  return edges
    .normalize('NFKC')
    .replaceAll(/```[^]*?```/g, ' ')
    .replaceAll(/[\w/-]{1,80}\.[a-z]{1,4}\b/g, 'file')
    .replaceAll('’', "'")
    .trim()
}

function rateText(text: string, previous: Demand | undefined): { demand: Demand; signals: Signal[] } {
  if (text.length < 80 && CONTINUE.test(text)) {
    return previous ? { demand: previous, signals: ['continued'] } : { demand: 'routine', signals: ['unknown'] }
  }
  const found = (rules: [Signal, RegExp][]) =>
    rules.filter(([, pattern]) => pattern.test(text)).map(([signal]) => signal)
  const hits = hard.map(([signal, weight, pattern]) => {
    const distinct = new Set(text.toLowerCase().match(new RegExp(pattern, 'gi'))).size
    return { signal, score: weight * distinct }
  })
  const score = hits.reduce((sum, hit) => sum + hit.score, 0)
  const heavy = hits.filter((hit) => hit.score > 0).map(({ signal }) => signal)
  if (score >= 2) return { demand: 'complex', signals: heavy }

  const work = found(ordinary)
  const easy = found(light)
  if (easy.length > 0 && work.length === 0) return { demand: 'simple', signals: easy }
  // A hard topic, with nothing to show that the task is small, is given the benefit of the doubt.
  if (heavy.includes('hard-topic') && work.length === 0) return { demand: 'complex', signals: heavy }
  const signals = [...heavy, ...work]
  return { demand: 'routine', signals: signals.length > 0 ? signals : ['unknown'] }
}

/** Rates a turn from what its messages ask for, never from their length. */
export function rateDemand({ text, toolFailures }: Messages, previous?: Demand): { demand: Demand; signals: Signal[] } {
  const rating = rateText(prose(text), previous)
  if (toolFailures < REPEATED_FAILURES) return rating
  const failedAt = rating.demand === 'simple' ? (previous ?? 'simple') : rating.demand
  return { demand: failedAt === 'simple' ? 'routine' : 'complex', signals: [...rating.signals, 'tool-failures'] }
}
