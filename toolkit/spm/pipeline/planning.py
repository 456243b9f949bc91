"""The print plan of a valid edition, for the commands that print nothing."""

from contextlib import suppress

from spm.model import CallError, Edition
from spm.pipeline.ordering import Order
from spm.pipeline.releases import Releases
from spm.printing.plan.baseline import Baseline
from spm.printing.plan.planner import Planner
from spm.printing.plan.print_plan import PrintPlan
from spm.printing.render.renderer import Renderer
from spm.printing.theme.theme import Theme


def plan_of(edition: Edition, order: Order | None = None) -> PrintPlan:
    """The cards that a build would print; without Pango, an estimate of them."""
    order = order or Order()
    edition = edition if order.drafts else edition.without_drafts()
    settings = order.settings(edition, {})
    renderer = Renderer(Theme.of(edition, ink_saver=settings.ink_saver), jobs=order.jobs)
    planner = Planner(edition, settings, renderer, baseline=Baseline(release=Releases(edition).newest()))
    with suppress(CallError):
        planner.settle_the_deal()
    return planner.plan
