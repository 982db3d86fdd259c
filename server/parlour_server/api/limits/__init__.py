"""Rates, shares and queues that keep one client from crowding out the others."""
