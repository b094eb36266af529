"""Trains the model that marks pages."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # the export loads ONNX Runtime before the reader does
