"""JSON Schemas from which an editor completes and checks a course's YAML."""

from __future__ import annotations

import json
from typing import Any

from grader.api.general import GENERAL_KINDS
from grader.course.kinds import kind_class
from grader.course.loading import load_project
from grader.course.model import Course, Project, Question
from grader.course.validation import kind_schema, schema
from grader.files import write_atomically

FOLDER = ".schemas"
SETTINGS = ".vscode/settings.json"
_KEY = "yaml.schemas"


def write_schemas(course: Course) -> str:
    """Returns the settings that the user must add by hand, if their own are in the way."""
    schemas = {
        "course": (schema("course"), ["course.yaml"]),
        "project": (schema("project"), ["test_cases/*/project.yaml"]),
        "variants": (schema("variants"), ["staff/mistakes*.yaml", "staff/alternatives*.yaml"]),
    }
    for project in (load_project(course, name) for name in course.project_ids):
        for question in project.all_questions:
            folder = f"test_cases/{project.id}/{question.id}"
            patterns = [f"{folder}/*.yaml", f"{folder}/hidden/*.yaml"]
            schemas[f"{project.id}/{question.id}"] = (_case_schema(project, question), patterns)
    for name, (content, _) in schemas.items():
        write_atomically(course.root / FOLDER / f"{name}.json", json.dumps(content) + "\n")
    mapping = {f"./{FOLDER}/{name}.json": patterns for name, (_, patterns) in schemas.items()}
    path = course.root / SETTINGS
    try:
        settings = json.loads(path.read_bytes()) if path.exists() else {}
    except ValueError:  # it has comments, which rewriting it would lose
        return json.dumps({_KEY: mapping}, indent=2)
    settings[_KEY] = {**settings.get(_KEY, {}), **mapping}
    write_atomically(path, json.dumps(settings, indent=2) + "\n")
    return ""


def _case_schema(project: Project, question: Question) -> dict[str, Any]:
    names = list(dict.fromkeys([*project.kinds, *GENERAL_KINDS]))
    rules = []
    for name in names:
        parts = kind_schema(kind_class(project, name))
        is_default = question.defaults.get("kind") == name
        for key in ("input", "world"):
            supplied = question.defaults.get(key, {})
            required = [field for field in parts[key].get("required", []) if field not in supplied]
            parts[key] = {**parts[key], "required": required}
        named = {
            "properties": {"kind": {"const": name}},
            "required": [] if is_default else ["kind"],
        }
        rules.append({"if": named, "then": {"properties": parts}})
    general = schema("case")
    general["properties"]["kind"] = {"enum": names}
    return {**general, "allOf": rules}
