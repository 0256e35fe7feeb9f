"""The screens. Those of one folder reach the others only through the router."""
