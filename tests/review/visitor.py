import re
from html import unescape

from grader.review.app import create_app

HOST = "localhost:8642"


class Visitor:
    """A marker who fills in the forms of real pages."""

    def __init__(self, desk, marker):
        self.desk, self.base = desk, f"/{marker.token}/"
        self.client = create_app(desk, {HOST}).test_client()

    def get(self, path, status=200, headers=None):
        response = self.client.get(
            self.base + path, base_url=f"http://{HOST}", headers=headers, follow_redirects=True
        )
        assert response.status_code == status, response.text
        return response

    def post(self, path, status=200, **form):
        response = self.client.post(
            self.base + path,
            base_url=f"http://{HOST}",
            data=form,
            headers={"Origin": f"http://{HOST}"},
        )
        assert response.status_code == status, response.text
        return response.json

    def grade(self, student):
        return next(grade for grade in self.desk.state().grades if grade.row.id == student)

    def id(self, student):
        return self.desk.state().work_of(self.grade(student)).id

    def hidden(self, path, name="seen"):
        return unescape(re.search(f'name="{name}" value="([^"]*)"', self.get(path).text)[1])

    def mark(self, student, question, *numbers, status=200, **form):
        path = f"mark/{question}/{self.id(student)}"
        items = re.findall(r'name="item" value="(\w+)"', self.get(path).text)
        form = {"seen": self.hidden(path), "item": [items[n - 1] for n in numbers], **form}
        return self.post(path, status, **form)

    def act(self, student, action, status=200, **form):
        path = f"work/{self.id(student)}"
        seen = re.search(r'id="adjust".*?name="seen" value="([^"]*)"', self.get(path).text, re.S)[1]
        return self.post(f"{path}/{action}", status, **{"seen": seen, **form})

    def settle(self, student, what, status=200, **form):
        text = self.get(f"work/{self.id(student)}").text.partition(f"/settle/{what}")[2]
        was = unescape(re.search('name="was" value="([^"]*)"', text)[1])
        return self.act(student, f"settle/{what}", status, **{"was": was, **form})

    def colleague(self, name):
        self.post("markers/add", name=name)
        return Visitor(self.desk, self.desk.markers.all()[-1])
