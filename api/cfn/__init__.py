"""What guests and alarms call on Heat's CloudFormation port."""
