"""The resource types, in one module or package for each family.

The middle word of a type's name is its family: `OS::Nova::Server` is in `nova`, and `AWS::EC2::EIP`
in `ec2`. Each module lists its own types in `TYPES`, and nothing else has to name it.
"""
