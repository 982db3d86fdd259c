"""Muse's practice bot, which plays every role."""
