"""Checks a graph against SHACL shapes, and says which fact of the input each result is about."""

from scholarkg.graph.validation.checking import ENGINES, validate_graph
from scholarkg.graph.validation.pruning import leave_out_violations
from scholarkg.graph.validation.report import Finding, Report

__all__ = ["ENGINES", "Finding", "Report", "leave_out_violations", "validate_graph"]
