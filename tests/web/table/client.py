"""The requests that table.js makes for one tap, in Python."""

from uuid import uuid4


class TableClient:
    def __init__(self, ask, game, scene="", save="", root="/site/"):
        """`ask` answers one request. It gives None if the engine cannot read the request."""
        self.ask, self.root = ask, root
        self.pieces, save_id = ({"": save}, uuid4().hex) if save else ({}, "")
        self.kept = {"game": game, "scene": scene, "save_id": save_id, "at": ""}
        self.kept |= {"collection": "", "values": {}, "phones": []}

    def request(self, kind, family="table", **parts):
        game = {"key": "table", **{name: self.kept[name] for name in ("game", "scene", "save_id")}}
        request = {"kind": f"{family}.{kind}", **game, **parts}
        answer = self.ask(request)
        if answer and answer.get("lacks_save"):
            self.ask({"kind": "table.load", **game, "pieces": self.pieces})
            answer = self.ask(request)
        return answer

    def exchange(self, action, edits, file="", link="", item=""):
        """Give the screen's response, with the `change` to the save and any export added to it."""
        form = self._form(edits)
        if link:
            answer = self.request("open-link", **form, link=link)
        elif item:
            answer = self.request("open-item", **form, item=item)
        elif action == "open":
            answer = self.request("open", **form)
        elif file:
            answer = self.request("file", **form, action=action, at=self.kept["at"], file=file)
        else:
            answer = self.request("tap", **form, action=action, at=self.kept["at"])
        if answer is None:
            return None

        self.kept |= {name: answer[name] for name in ("values", "at", "collection")}
        self.kept["save_id"] = answer["at"]
        answer["change"] = self._store_save() if answer["unsaved"] else None
        if answer["wants_link"]:
            answer |= self.request("link", values=answer["values"], address="")
        if action == "export":
            answer |= self.request("export")
        return answer

    def foresee(self, action, edits):
        return self.request("foresee", **self._form(edits), action=action, at=self.kept["at"])

    def _form(self, edits):
        form = {"edits": edits, "others": [], "root": self.root, "wide": False}
        return form | {name: self.kept[name] for name in ("values", "collection", "phones")}

    def _store_save(self):
        change = self.request("save")
        pieces = change["pieces"] if change["begun"] else self.pieces | change["pieces"]
        self.pieces = {name: text for name, text in pieces.items() if text is not None}
        return change
