"""Trains the network and writes it into the package. Run it as `python -m training`."""

import argparse
import time
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, log_softmax

from bot.readers.pictures.network import BORDER, WEIGHTS, as_input
from training.pictures import Example, make_example
from training.surfaces import Pixels
from training.unet import UNet

SEED = 1
PICTURES = 9000
STEPS = 7500
BATCH, CROP = 8, 160
LEARNING_RATE = 6e-3
END_WEIGHT = 6
"""Ends cover few pixels, so their share of the loss is multiplied by this."""
STEPS_PER_REPORT = 250


def crop_of(dice: Random, example: Example) -> tuple[Pixels, Pixels]:
    """Return a part of the example, perhaps mirrored, turned or recoloured, and its labels."""
    picture = as_input(example.rgb)
    labels = np.pad(example.labels, ((BORDER, BORDER), (BORDER, BORDER), (0, 0)))
    # The crop is drawn from a wider range and then clamped, so that it often shows the rim.
    top, left = (
        max(0, min(side - CROP, dice.randint(-CROP // 5, max(0, side - CROP) + CROP // 5)))
        for side in picture.shape[:2]
    )
    both = np.zeros((CROP, CROP, 6), np.float32)
    part = np.dstack([each[top : top + CROP, left : left + CROP] for each in (picture, labels)])
    both[: part.shape[0], : part.shape[1]] = part
    both = both[:: dice.choice([1, -1]), :: dice.choice([1, -1])]
    if dice.random() < 0.5:
        both = both.swapaxes(0, 1)
    contrast = dice.uniform(0.7, 1.3) * (-1 if dice.random() < 0.1 else 1)
    return both[..., dice.sample(range(3), 3)] * contrast, both[..., 3:] / 255


def batch_of(dice: Random, pool: list[Example]) -> tuple[Tensor, Tensor]:
    crops = [crop_of(dice, example) for example in dice.sample(pool, BATCH)]
    pictures, labels = (
        torch.from_numpy(np.stack(each)).permute(0, 3, 1, 2).contiguous()
        for each in zip(*crops, strict=True)
    )
    return pictures, labels


def losses_of(scores: Tensor, labels: Tensor) -> Tensor:
    """Return the cross-entropy of wall, floor and outside, and that of the ends."""
    wall, inside, end = labels.unbind(1)
    shares = torch.stack([wall, inside - wall, 1 - inside], dim=1)
    areas = -(shares * log_softmax(scores[:, :3], dim=1)).sum(dim=1).mean()
    return torch.stack([areas, END_WEIGHT * binary_cross_entropy_with_logits(scores[:, 3], end)])


def learning_rate(step: int, steps: int) -> float:
    """Return a rate that warms up, holds, and falls to nothing over the last third of the run."""
    return LEARNING_RATE * min(step / 100, 1, 3 * (1 - step / steps))


def train(pool: list[Example], steps: int, checkpoint: Path) -> UNet:
    """Train the network, going on from the checkpoint if an interrupted run left one."""
    torch.manual_seed(SEED)
    network = UNet()
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.03)
    done, recent = 0, torch.zeros(2)
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    for step in range(done + 1, steps + 1):
        optimiser.param_groups[0]["lr"] = learning_rate(step, steps)
        pictures, labels = batch_of(Random(f"{SEED} step {step}"), pool)
        losses = losses_of(network(pictures), labels)
        optimiser.zero_grad()
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        recent += losses.detach()
        if step % STEPS_PER_REPORT == 0:
            areas, ends = (recent / STEPS_PER_REPORT).tolist()
            report(f"step {step} of {steps}: loss {areas:.3f} on areas and {ends:.3f} on ends")
            recent.zero_()
            torch.save((step, network.state_dict(), optimiser.state_dict()), checkpoint)
    return network


def export(network: UNet, path: Path) -> None:
    """Write the network as an ONNX file.

    The file names one size of picture, because OpenCV 4 cannot load it with open sizes. OpenCV
    still runs it on pictures of any size.
    """
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 3, CROP, CROP),),
        path,
        input_names=["picture"],
        output_names=["scores"],
        opset_version=13,
        dynamo=False,
    )


def report(news: str) -> None:
    print(f"{time.process_time():5.0f} s  {news}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--pictures", type=int, default=PICTURES, help="how many to make")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the ONNX file to write")
    parser.add_argument("--checkpoint", type=Path, default=Path("checkpoint.pt"))
    options = parser.parse_args()
    # With one thread, sums are always added in the same order, so a run can be repeated exactly.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.backends.mkldnn.enabled = False  # It is slower on layers as small as these.
    pool = [make_example(f"{SEED} {number}") for number in range(options.pictures)]
    report(f"made {len(pool)} pictures")
    export(train(pool, options.steps, options.checkpoint), options.out)
    options.checkpoint.unlink(missing_ok=True)
    report(f"wrote {options.out}")


if __name__ == "__main__":
    main()
