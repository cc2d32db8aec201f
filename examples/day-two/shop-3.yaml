heat_template_version: 2021-04-16
description: The shop, with a price list that was made by hand.

moved: {db: data/db}
import: {prices: /tmp/day-two/live/prices.txt}

parameters:
  version: {type: string, default: "1"}
  password: {type: string, hidden: true}

resources:
  data:
    type: data.yaml
  prices:
    type: Local::File
    properties: {path: /tmp/day-two/live/prices.txt, content: tea=4}
  config:
    type: Local::File
    properties:
      path: /tmp/day-two/live/shop.conf
      content: {list_join: ["=", [version, {get_param: version}]]}

outputs:
  db:
    value: {get_attr: [data, path]}
  login:
    value: {list_join: [":", [shop, {get_param: password}]]}
