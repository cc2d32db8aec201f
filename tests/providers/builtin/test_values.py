import string

import pytest
from pydantic import ValidationError

from convergence.providers.builtin import TYPES
from convergence.providers.schema import Change, changes_of

RANDOM = "OS::Heat::RandomString"


@pytest.mark.parametrize(
    ("type", "given"),
    [
        ("number", "12"),
        ("number", 1.5),
        ("string", 12),
        ("boolean", "False"),
        ("json", {"a": [1]}),
        ("comma_delimited_list", None),
        (None, None),
        (None, [1, {"a": None}]),
    ],
)
async def test_a_value_that_fits_its_type_is_held_as_given(context, type, given):
    value = await context.create("OS::Heat::Value", {"type": type, "value": given})
    assert value.attributes == {"value": given}


@pytest.mark.parametrize(
    ("properties", "culprit"),
    [
        ({"type": "number", "value": "dozen"}, "value"),
        ({"type": "string", "value": [1]}, "value"),
        ({"type": "float", "value": 1}, "type"),
        ({}, "value"),
    ],
)
def test_a_bad_value_is_refused_at_the_property_to_blame(context, properties, culprit):
    with pytest.raises(ValidationError) as raised:
        context.add("OS::Heat::Value", properties)
    assert [error["loc"] for error in raised.value.errors()] == [(culprit,)]


async def test_a_value_changes_in_place(context):
    value = await context.create("OS::Heat::Value", {"value": 1})
    await value.update(value=2)
    assert value.attributes == {"value": 2}


async def test_none_takes_anything_and_knows_nothing(context):
    nothing = await context.create("OS::Heat::None", {"flavor": "large", "image": None})
    assert not nothing.change(flavor="small")
    assert await nothing.ask("attribute", "first_address") is None


async def test_a_random_string_is_its_own_reference_and_never_its_id(context):
    first, second = await context.create(RANDOM), await context.create(RANDOM)
    assert first.reference == first.attributes["value"] != second.reference
    assert len(first.reference) == 32
    assert first.reference.isalnum()
    assert first.physical_id == first.physical_name


async def test_every_minimum_is_met(context):
    properties = {
        "length": 9,
        "character_classes": [{"class": "digits", "min": 4}, {"class": "uppercase", "min": 3}],
        "character_sequences": [{"sequence": "é!", "min": 2}],
    }
    text = (await context.create(RANDOM, properties)).reference
    alphabets = (string.digits, string.ascii_uppercase, "é!")
    assert [sum(each in alphabet for each in text) for alphabet in alphabets] == [4, 3, 2]


async def test_the_old_sequence_property_takes_the_place_of_the_default_class(context):
    text = await context.create(RANDOM, {"length": 512, "sequence": "octdigits"})
    assert set(text.reference) <= set(string.octdigits)


@pytest.mark.parametrize(
    ("properties", "message"),
    [
        ({"length": 9000}, "less than or equal to 512"),
        ({"length": 2, "character_classes": [{"min": 3}]}, "add up to 3"),
        ({"character_classes": []}, "nothing to draw from"),
    ],
)
def test_an_impossible_string_is_refused(context, properties, message):
    with pytest.raises(ValidationError, match=message):
        context.add(RANDOM, properties)


@pytest.mark.parametrize(
    ("type", "in_place"),
    [
        (RANDOM, set()),
        ("OS::Heat::SoftwareConfig", set()),
        ("AWS::AutoScaling::LaunchConfiguration", set()),
        ("OS::Heat::WaitCondition", {"count"}),
        ("AWS::CloudFormation::WaitCondition", {"Count"}),
        ("OS::Heat::StructuredDeployment", {"config", "input_values", "actions", "name"}),
        (
            "AWS::AutoScaling::ScalingPolicy",
            {"ScalingAdjustment", "AdjustmentType", "Cooldown", "MinAdjustmentStep"},
        ),
    ],
)
def test_the_same_properties_change_in_place_as_in_heat(type, in_place):
    changes = changes_of(TYPES[type].Properties)
    assert {name for name in changes if changes[name] is Change.IN_PLACE} == in_place
