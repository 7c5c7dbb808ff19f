"""What is known about words before any document is read. docs/resources.md has the sources."""

from impar.lexicon.rolesets import (
    Role,
    Roleset,
    Source,
    find_roleset,
    plain_role,
    roles_named_by,
    rolesets_of,
)

__all__ = [
    "Role",
    "Roleset",
    "Source",
    "find_roleset",
    "plain_role",
    "roles_named_by",
    "rolesets_of",
]
