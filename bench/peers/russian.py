"""pymorphy2 with a cache, for bench/russian.js.

    russian.py parse CORPUS.jsonl.gz    parses every Cyrillic word, and prints the count and CPU time
    russian.py tag                      reads a JSON list of words, and prints each one's top tag
"""

import gzip
import inspect
import json
import re
import sys
import time
from functools import lru_cache

# pymorphy2 0.9 calls this function, which Python 3.11 removed.
inspect.getargspec = lambda function: inspect.getfullargspec(function)[:4]

import pymorphy2

parse = lru_cache(maxsize=None)(pymorphy2.MorphAnalyzer().parse)

if sys.argv[1] == "tag":
    json.dump([sorted(parse(word)[0].tag.grammemes) for word in json.load(sys.stdin)], sys.stdout)
else:
    word_pattern = re.compile(r"[а-яё]+(?:-[а-яё]+)*")
    words = 0
    with gzip.open(sys.argv[2], "rt", encoding="utf-8") as lines:
        for line in lines:
            for word in word_pattern.findall(json.loads(line)["text"].lower()):
                parse(word)
                words += 1
    json.dump({"words": words, "cpu": time.process_time()}, sys.stdout)
