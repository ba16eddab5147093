import json
import re


def link_in(answer):
    """What the server has read from a page's link, and put in the page."""
    link = json.loads(re.search(r'class="page-data">(.*?)</script>', answer.text)[1])["link"]
    assert answer.status_code == (422 if link["problems"] else 200)
    return link


def codes(link):
    return [problem["code"] for problem in link["problems"]]
