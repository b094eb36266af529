"""What `scholarkg query` does, for every preset in one process: python -m benchmarks.all_presets FOLDER"""

import sys

from pyoxigraph import QuerySolutions

from scholarkg.publish.query import load_store, presets, run_query
from scholarkg.read.inputs.job import Job
from scholarkg.run.pipeline import build

if __name__ == "__main__":
    store = load_store(build(Job(inputs=(sys.argv[1],))).graph)
    for name in presets.names():
        rows = run_query(store, presets.text(name), name)
        assert isinstance(rows, QuerySolutions)
        print(len(list(rows)))
