"""Heat's resource types that need no cloud."""

from convergence.providers import Provider
from convergence.providers.builtin import random_string, simulated, values

TYPES: dict[str, type[Provider]] = {
    "OS::Heat::Delay": simulated.Delay,
    "OS::Heat::None": values.Nothing,
    "OS::Heat::RandomString": random_string.RandomString,
    "OS::Heat::TestResource": simulated.TestResource,
    "OS::Heat::Value": values.Value,
}
