"""Judges [gold, output] pairs from standard input with Math-Verify's defaults. Prints the seconds and the verdicts."""

import json
import logging
import sys
import time

from math_verify import parse, verify

logging.disable(logging.CRITICAL)
pairs: list[list[str]] = json.load(sys.stdin)
verify(parse("$1$"), parse("1/2"))  # Loading its grammars is not timed.
start = time.perf_counter()
verdicts = [verify(parse(f"${gold}$"), parse(output)) for gold, output in pairs]
print(json.dumps({"seconds": time.perf_counter() - start, "verdicts": verdicts}))
