"""The fleet: Celery carries hints to asyncio workers that hold leases."""
