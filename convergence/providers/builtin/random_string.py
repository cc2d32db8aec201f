"""Generated passwords."""

import secrets
import string
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import (
    Attribute,
    Context,
    Done,
    Observed,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
)

ClassName = Literal[
    "lettersdigits", "letters", "lowercase", "uppercase", "digits", "hexdigits", "octdigits"
]
Count = Annotated[int, Field(ge=1, le=512)]

_ALPHABETS: dict[ClassName, str] = {
    "lettersdigits": string.ascii_letters + string.digits,
    "letters": string.ascii_letters,
    "lowercase": string.ascii_lowercase,
    "uppercase": string.ascii_uppercase,
    "digits": string.digits,
    "hexdigits": string.digits + "ABCDEF",
    "octdigits": string.octdigits,
}
_random = secrets.SystemRandom()


class CharacterClass(Properties):
    name: ClassName = Field("lettersdigits", alias="class")
    """A named set of characters."""
    min: Count = 1
    """The fewest characters to take from it."""


class CharacterSequence(Properties):
    sequence: Annotated[Text, Field(min_length=1)]
    """Characters to choose from."""
    min: Count = 1
    """The fewest characters to take from them."""


class RandomStringProperties(Properties):
    length: Count = 32
    """Characters in the string."""
    sequence: ClassName | None = None
    """An older way to name one character class."""
    character_classes: list[CharacterClass] | None = None
    """Named sets to draw from; `lettersdigits` if neither this nor `sequence` is given."""
    character_sequences: list[CharacterSequence] | None = None
    """Further characters to draw from."""
    salt: Text | None = None
    """Any text; change it to get a new string."""

    def quotas(self) -> list[tuple[str, int]]:
        """Each alphabet, and the fewest characters that come from it."""
        quotas = [(_ALPHABETS[each.name], each.min) for each in self.character_classes or ()]
        if self.sequence or self.character_classes is None:
            quotas.append((_ALPHABETS[self.sequence or "lettersdigits"], 1))
        return quotas + [(each.sequence, each.min) for each in self.character_sequences or ()]

    @model_validator(mode="after")
    def _quotas_fit(self) -> Self:
        needed = sum(count for _, count in self.quotas())
        if not needed:
            raise ValueError("character_classes and character_sequences leave nothing to draw from")
        if needed > self.length:
            raise ValueError(
                "Length property cannot be smaller than combined character class and character "
                f"sequence minimums: length is {self.length}, and they add up to {needed}"
            )
        return self


class RandomString(Provider):
    """A secret string from the system's random source. A reference to it gives the string."""

    has_effects = False
    Properties = RandomStringProperties
    attributes = {"value": Attribute("The generated string.", secret=True)}

    async def create(self, context: Context, resource: Resource[RandomStringProperties]) -> Step:
        value = _generate(resource.properties)
        # `data` is what an abandoned stack hands to the one that adopts it.
        return Done(resource.physical_name, {"value": value}, {"value": value}, reference=value)

    async def observe(
        self, context: Context, resource: Resource[RandomStringProperties]
    ) -> Observed:
        return Observed(attributes={"value": resource.data.get("value")})


def _generate(want: RandomStringProperties) -> str:
    quotas = want.quotas()
    chosen = [each for alphabet, count in quotas for each in _draw(alphabet, count)]
    chosen += _draw("".join(alphabet for alphabet, _ in quotas), want.length - len(chosen))
    _random.shuffle(chosen)
    return "".join(chosen)


def _draw(alphabet: str, count: int) -> list[str]:
    # A set, or a character that is listed twice would come up twice as often.
    return _random.choices(list(set(alphabet)), k=count)
