# What Old Tobin knows. His answers about it are checked.
- keys: [ferry, crossing, island]
  fact: The ferry to Gull Island leaves at 7:30 and costs 4 shillings.
- keys: [reef, rocks, channel]
  fact: The safe channel through the reef lies east of the red buoy.
