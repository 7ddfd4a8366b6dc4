"""Puzzles are mazes with twists. `Puzzle` combines the twists, each of which has its own file."""

from bot.maze.puzzles.puzzle import Puzzle, puzzle_of
from bot.maze.puzzles.twist import Move, Situation, State

__all__ = ["Move", "Puzzle", "Situation", "State", "puzzle_of"]
