"""Pages and files. Nothing here decides a rule.

The package is not called `render`, since importing it would then hide the public function.
"""
