heat_template_version: 2021-04-16
description: A second stack, which reads an output of the shop.

resources:
  source:
    type: Convergence::StackOutput
    properties: {stack: shop, output: db}

outputs:
  reads:
    value: {get_attr: [source, value]}
