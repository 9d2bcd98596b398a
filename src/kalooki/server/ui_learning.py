"""The page's routes that need no table: drafts, the rules page's referee, and the lesson."""

from fastapi import APIRouter, Request, Response

from kalooki.cards import Discard, HouseRules, Piece, Refusal
from kalooki.cards.reading import read_meld, readings
from kalooki.notation import parse_card, parse_meld, parse_pieces, parse_step
from kalooki.server import bodies, page_models
from kalooki.server.answers import answer, error_body, language
from kalooki.server.drafting import Start, accepting, described, ways
from kalooki.tables.lesson import lesson_after
from kalooki.tables.showing import page_state

router = APIRouter(prefix="/ui")


@router.post("/draft", response_model=page_models.Drafts)
async def draft(body: bodies.DraftQuestion, request: Request) -> Response:
    """A refusal is an everyday answer here, so it comes with 200."""
    rules, lang = HouseRules.from_json(body.rules), language(request)
    hand, table = list(map(parse_card, body.hand)), [parse_meld(m, rules) for m in body.table]
    start = Start(hand, table, body.opened, body.drawn, parse_card(body.top), rules)
    cards = list(map(parse_card, body.cards))
    try:
        steps = [step for step in map(parse_step, body.steps) if not isinstance(step, Discard)]
        drafts, accepts = [start.draft(steps)], []
        if drafts[0].needs_meld and len(hand) <= 2:
            raise Refusal("take-needs-meld", "too-few")
        if cards and body.put:
            drafts = ways(start, steps, cards, body.onto)
        elif cards:
            accepts = accepting(start, steps, cards, range(len(drafts[0].table) + 1))
    except Refusal as refusal:
        return answer({"drafts": [], "accepts": [], "refusal": error_body(refusal, lang)})
    shown = [described(start, draft, lang) for draft in drafts]
    return answer({"drafts": shown, "accepts": accepts, "refusal": None})


@router.post("/meld", response_model=page_models.MeldVerdict)
async def try_meld(body: bodies.TryMeld, request: Request) -> Response:
    pieces: tuple[Piece, ...] = ()
    refused = None
    try:
        pieces = parse_pieces(body.text)
        melds = [read_meld(pieces, False)]
    except Refusal as refusal:
        melds, refused = readings(pieces, False), error_body(refusal, language(request))
    shown = [{"meld": str(m), "points": m.points, "is_set": m.is_set} for m in melds]
    return answer({"melds": shown, "refusal": refused})


@router.post("/lesson", response_model=page_models.Snapshot)
async def lesson(body: bodies.Lesson) -> Response:
    live = {"connected": [True] * 2, "paused": False, "waited": 0, "warming": False, "patience": 0}
    return answer({"type": "state", "state": page_state(lesson_after(body.moves), 0), "live": live})
