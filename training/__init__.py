"""Trains the network that marks wall, floor, outside and ends in a picture of a maze.

Every training picture is made here, from the project's own generators and fonts.
"""
