"""The kernel: it checks an action, runs the agenda and asks the hooks, and knows no rule."""
