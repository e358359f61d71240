"""Runs Recognizers-Text's unit models over the sentences on standard input, and prints the seconds taken."""

import json
import re
import sys
import time

from recognizers_number_with_unit import NumberWithUnitRecognizer
from recognizers_text import Culture, Model


def models_for(culture: str) -> list[Model]:
    recognizer = NumberWithUnitRecognizer(culture)
    return [recognizer.get_dimension_model(), recognizer.get_temperature_model(), recognizer.get_currency_model()]


sentences: list[str] = json.load(sys.stdin)
chinese, english = models_for(Culture.Chinese), models_for(Culture.English)
start = time.perf_counter()
for sentence in sentences:
    for model in chinese if re.search("[\u4e00-\u9fff]", sentence) else english:
        model.parse(sentence)
print(time.perf_counter() - start)
