"""`mazebot doctor`: what works, what does not, and what to do. It is safe beside a running bot."""
