resources:
  container:
    type: OS::Swift::Container
    properties:
      X-Container-Read: ".r:*"
      X-Container-Meta: {Colour: !steps [red, blue]}
  bucket:
    type: AWS::S3::Bucket
    properties:
      AccessControl: PublicRead
      WebsiteConfiguration: {IndexDocument: index.html, ErrorDocument: error.html}
      Tags: [{Key: use, Value: site}]
