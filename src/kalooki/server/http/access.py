"""Who may do what on a private server.

The *family* is the owner and the members of clubs. A *guest* became a person by a table's link, and
a *stranger* is nobody. A request that is not named here is for the family alone.
"""

from contextlib import suppress
from typing import Literal

from kalooki.log.errors import RequestError
from kalooki.server.http.context import RequestContext
from kalooki.service.callers import SignedIn
from kalooki.service.client import client_owns_server
from kalooki.store.people import holdings

Access = Literal["stranger", "guest", "family", "owner"]

# Each of these only reads, or needs a token, a person or a link of its own.
FOR_ANYONE = frozenset(
    """
    readiness liveness info sharing address prove_address sign_in create_person
    link_offer use_link owner_offer use_owner_link invited_to join_club

    find_table newest_table rematch_news my_games look look_at_table download_record invitation
    take_seat sit_down start_table be_ready ready deal_now make_move move deal_before put_off
    stand_in leave come_back propose_end answer_proposal vacate stand_up allow_hints close_table
    claim_seat answer_claim hint risks rematch

    chat say mark_read delete_message mute unmute read_at_table write_at_table

    look_at_pad show_pad newest_pad my_pads pad_as_csv put_deal delete_deal put_terms add_player
    remove_player enter_deal undo_step redo_step change_terms join_pad leave_pad amend_seat
    set_first_dealer close_pad invitation_to_write try_deal try_hand try_meld

    look_at_me describe_me belongings keep_belongings my_seats my_clubs daily_boards my_devices
    sign_out device_link my_data erase_me push_key subscribe unsubscribe waiting_for_me
    """.split()  # noqa: SIM905
)
# A seat's page needs these, and they compute with no token.
FOR_GUESTS = frozenset(("draft", "arrange", "replay"))


async def access_of(call: RequestContext, caller: SignedIn | None) -> Access:
    if client_owns_server.get() or (caller and caller.person.owns_server):
        return "owner"
    if not call.site.settings.private:
        return "family"
    if not caller:
        return "stranger"
    return "family" if await call.query(holdings.clubs_of, caller.person.id) else "guest"


async def check_access(call: RequestContext, request: str, table: object) -> None:
    """`table` is the request's argument of that name, if it has one."""
    if request in FOR_ANYONE and not (request == "rematch" and await _would_make(call, table)):
        return
    caller = await call.service.callers.signed_in()
    if not (caller and request in FOR_GUESTS) and await access_of(call, caller) not in (
        "family",
        "owner",
    ):
        raise RequestError("private", "private-rematch" if request == "rematch" else "")


async def _would_make(call: RequestContext, table: object) -> bool:
    """A guest may follow the others to a rematch, but not begin one."""
    with suppress(RequestError):
        again = (await call.service.table(str(table))).rematch
        return not (again and await call.service.store.versions([again]))
    return True
