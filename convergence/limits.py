"""How much one request may ask for."""

from pydantic import BaseModel, Field


class Limits(BaseModel):
    """Each field is also a setting; a refusal names it with `setting_name`."""

    max_request_bytes: int = Field(32 * 2**20, gt=0, description="Size of a request's body.")
    max_resources: int = Field(250_000, gt=0, description="Resources in a tree of stacks.")
    max_stacks_per_project: int | None = Field(
        None, ge=0, description="Root stacks in a project; no limit if unset."
    )
    max_nested_depth: int = Field(10, ge=0, description="Levels of nested stacks.")
    max_data_depth: int = Field(100, gt=0, description="Levels of lists and maps in a value.")
    max_values: int = Field(
        2_000_000, gt=0, description="Values after aliases, repeat and the like are expanded."
    )
    max_signal_bytes: int = Field(
        2**20, gt=0, description="Size of all the signals that one resource keeps."
    )
    max_expression_seconds: float = Field(
        1.0, gt=0, description="Time for one regular expression or yaql expression."
    )


def setting_name(field: str) -> str:
    return f"CONVERGENCE_{field.upper()}"
