- insert:
    - id: model-policy
      name: dsh-model-policy
      config:
        path: !!js dshHomePath('model-policy', 'policy.sqlite')
