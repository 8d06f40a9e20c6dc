"""The planner and the expert: pilots that look ahead, and judge by weights learnt from self-play."""
