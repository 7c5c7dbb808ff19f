"""The formats that mark arguments as spans. Analysis finds their heads, once there is a parse."""
