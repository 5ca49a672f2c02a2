"""The base of the API's replies."""

from pydantic import BaseModel, ConfigDict


class Reply(BaseModel):
    """A reply, or a part of one."""

    model_config = ConfigDict(frozen=True, defer_build=True)
