.PHONY: conformance-tiers
conformance-tiers: export BROKER_TIERS = 1
conformance-tiers: .venv/ready ## the tier cases on a Kafka node, its restarts and kills included
	$(call cluster,1,kafka-tiers) cases/tiers
