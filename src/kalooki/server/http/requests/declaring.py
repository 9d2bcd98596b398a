"""How a request of the served page's is declared."""

from kalooki.service.requests.declaring import R, Rate, Request

SERVED_PAGE_REQUESTS: dict[str, Request] = {}

NEW_PEOPLE = Rate(120, 600)
CHANGES = Rate(300, 600)  # to people and clubs
WHOLE_PERSON = Rate(10, 600)  # requests that read all of someone's games


def for_served_page(request: R) -> R:
    SERVED_PAGE_REQUESTS[request.__name__] = request
    return request
