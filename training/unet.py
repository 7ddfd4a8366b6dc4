"""The network: a small U-Net that does most of its work at a quarter of the size or less."""

from itertools import pairwise

from torch import Tensor, nn
from torch.nn.functional import interpolate

WIDTHS = (16, 32, 48, 64)
"""These are the numbers of channels at a half, a quarter, an eighth and a sixteenth of the size."""


def _layer(
    inputs: int, outputs: int, *, size: int = 3, stride: int = 1, dilation: int = 1
) -> nn.Module:
    padding = dilation * (size - 1) // 2
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class UNet(nn.Module):
    """Gives each pixel four scores: for wall, floor and outside, and for being at an end."""

    def __init__(self) -> None:
        super().__init__()
        finest, coarsest = WIDTHS[0], WIDTHS[-1]
        self.stem = _layer(3, finest, size=4, stride=2)
        self.downs = nn.ModuleList(
            nn.Sequential(_layer(fine, coarse, stride=2), _layer(coarse, coarse))
            for fine, coarse in pairwise(WIDTHS)
        )
        # These see far enough to tell the outer wall from the others, and wall from floor.
        self.context = nn.ModuleList(
            _layer(coarsest, coarsest, dilation=dilation) for dilation in (2, 3, 1)
        )
        steps_up = list(pairwise(reversed(WIDTHS)))
        self.narrowings = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for coarse, fine in steps_up)
        self.ups = nn.ModuleList(_layer(fine, fine) for _, fine in steps_up)
        self.head = nn.ConvTranspose2d(finest, 4, 2, stride=2)
        assert self.head.bias is not None
        nn.init.constant_(self.head.bias[3:], -4)  # Few pixels are at an end.

    def forward(self, pictures: Tensor) -> Tensor:
        features, skipped = self.stem(pictures), []
        for down in self.downs:
            skipped.append(features)
            features = down(features)
        for layer in self.context:
            features = features + layer(features)
        for narrowing, up in zip(self.narrowings, self.ups, strict=True):
            features = up(interpolate(narrowing(features), scale_factor=2) + skipped.pop())
        return self.head(features)
