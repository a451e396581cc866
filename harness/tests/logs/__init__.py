"""Logs that put the harness to the test: a plain one, lawful variants of it, and faulty ones.

They share no code with the reference or with the guarantees. To run one:

    PYTHONPATH=harness/tests retcon run --target py:logs.faulty:IgnoresMinimumLag
"""
