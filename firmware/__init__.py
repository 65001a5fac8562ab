"""The handheld: its boards, its screens and the flow between them."""
