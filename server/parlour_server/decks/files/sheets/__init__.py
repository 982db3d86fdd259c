"""Workbooks: one module for each format, and `workbook` for what they share."""
