"""Validation with the cloud's answers."""

from dataclasses import replace

from convergence.engine.resolve.values import together
from convergence.engine.resolve.view import View
from convergence.providers import Failure, Properties
from convergence.validation import Report, cloud_questions


async def conclude(view: View, report: Report) -> None:
    """Put the report's questions to the cloud, and raise `Invalid` if anything is wrong."""
    report.raise_errors()
    questions = report.questions
    answers = await together(view.objection(q.constraint, q.value) for q in questions)
    for question, objection in zip(questions, answers, strict=True):
        if objection:
            message = f"{question.diagnostic.message}: {objection}"
            report.diagnostics.append(replace(question.diagnostic, message=message))
    report.raise_errors()


async def ask_the_cloud(view: View, properties: Properties | None) -> None:
    """Check a resource's own values, now that they are all known."""
    for constraint, value in () if properties is None else cloud_questions(properties):
        if objection := await view.objection(constraint, value):
            raise Failure(f"Property error: {objection}", kind="StackValidationFailed")
