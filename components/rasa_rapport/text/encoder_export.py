"""Convert a Hugging Face model to int8 ONNX: `python -m ...encoder_export SOURCE TARGET`.

It runs as a process of its own, so that a bot never holds torch's copy of the model.
"""

import sys
import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.fusion_options import FusionOptions
from onnxruntime.transformers.optimizer import optimize_model
from transformers import AutoModel


class _TwoViews(torch.nn.Module):
    """Token states of the last layer, and their mean over the upper half of the others."""

    def __init__(self, source: Path) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(source, attn_implementation="eager")

    def forward(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        layers = self.model(input_ids, attention_mask, output_hidden_states=True).hidden_states
        inner = layers[len(layers) // 2 : -1] or layers
        return layers[-1], sum(inner[1:], start=inner[0]) / len(inner)


def export_onnx(source: Path, target: Path) -> None:
    example = torch.ones((2, 8), dtype=torch.int64)
    inputs, outputs = ["input_ids", "attention_mask"], ["last_hidden_state", "inner_state"]
    with tempfile.TemporaryDirectory() as scratch:
        full_precision = str(Path(scratch, "model.onnx"))
        torch.onnx.export(
            _TwoViews(source).eval(),
            (example, example),
            full_precision,
            input_names=inputs,
            output_names=outputs,
            dynamic_axes={name: {0: "batch", 1: "tokens"} for name in inputs + outputs},
            opset_version=17,
            dynamo=False,
        )
        fusions = FusionOptions("bert")
        fusions.enable_shape_inference = False  # slow, and these fusions do without it
        fused = optimize_model(full_precision, optimization_options=fusions, opt_level=0)
        fused.save_model_to_file(full_precision)
        quantize_dynamic(
            full_precision,
            target,
            per_channel=True,
            reduce_range=True,  # seven-bit weights cannot overflow on CPUs without VNNI
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


if __name__ == "__main__":
    export_onnx(Path(sys.argv[1]), Path(sys.argv[2]))
