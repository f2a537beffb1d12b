"""What all of lrviz uses: arrays, errors, phrases, linear algebra and declared settings."""
