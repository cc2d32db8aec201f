"""What a request would do, worked out by the functions of a run with nothing stored or made."""

from convergence.engine.preview.listing import Summary, changes
from convergence.engine.preview.outcomes import Action, Outcome, Outlook
from convergence.engine.preview.walk import foresee

__all__ = ["Action", "Outcome", "Outlook", "Summary", "changes", "foresee"]
