"""What every kind of log shares. A log is the events of one table, pad, person or club, in order.

Its state is what those events come to when they are *folded*: applied one after another.
"""
