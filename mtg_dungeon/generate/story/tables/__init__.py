"""The adventure's word tables.

In a row, `[a|b]` is either word; `<is/are>` and `<s>` agree with the subject; `{slot}` is filled
in, and `{a slot}` takes an article. A row is passed over when one of its slots is empty.
"""
