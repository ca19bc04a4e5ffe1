- name: joint_not_posterior
  question: q5
  hint: Your sums are P(query, evidence). One step is left to make them P(query | evidence).
  replace: return normalise(sums)
  with: return sums

- name: evidence_costs_nothing
  question: q5
  hint: The tables of the observed variables belong in the product too. They are how an effect speaks of its causes.
  replace: joint_probability(net, row | evidence)
  with: __import__("math").prod(net.probability(x, row | evidence) for x in unobserved)

- name: hidden_not_summed
  question: q5
  hint: Every assignment to the hidden variables adds to the answer, not just the likeliest or the last.
  replace: sums[row] += joint_probability(net, row | evidence)
  with: sums[row] = max(sums[row], joint_probability(net, row | evidence))

- name: each_likeliest_alone
  question: q5
  hint: The values that are likeliest one by one need not be likeliest together. Ask for all the query variables at once.
  replace: posterior = enumerate_query(net, query, evidence)
  with: |-
    if len(query) > 1:
            return {x: most_likely(net, [x], evidence)[x] for x in query}
        posterior = enumerate_query(net, query, evidence)

- name: likeliest_world
  question: q5
  hint: You seem to find the likeliest full assignment. The hidden variables should be summed over, not chosen.
  edits:
    - replace: posterior = enumerate_query(net, query, evidence)
      with: posterior = enumerate_query(net, [x for x in net.variables if x not in evidence], evidence)
    - replace: "return max(assignments(posterior.domains), key=lambda row: posterior[row])"
      with: "return {x: max(posterior.rows(), key=lambda pair: pair[1])[0][x] for x in query}"
- name: pads_the_sum
  question: q5
  near_miss: true
  hint: Do you add a small number to the total before dividing? The true total can be smaller still.
  replace: return normalise(sums)
  with: return Factor(sums.domains, [p / (sums.total() + 1e-12) for _, p in sums.rows()])

- name: joins_everything
  question: q6
  hint: Joining all the factors rebuilds the joint. Join only those that mention the variable.
  replace: "[*others, eliminate(join(mentioning), variable)]"
  with: "[eliminate(join(factors), variable)]"

- name: sums_before_joining
  question: q6
  hint: A sum of products is not a product of sums. Join the factors first, and then sum the variable out.
  replace: eliminate(join(mentioning), variable)
  with: join([eliminate(factor, variable) for factor in mentioning])

- name: last_factor_only
  question: q6
  hint: When the hidden variables are gone, several factors may be left. All of them belong in the answer.
  replace: normalise(join(factors))
  with: normalise(factors[-1])

- name: own_order
  question: q6
  hint: Your answers are right on small networks, but your factors grow huge on a large one. Follow the given order.
  replace: for variable in order
  with: for variable in sorted(order)

- name: not_scaled_at_the_end
  question: q6
  hint: What elimination leaves is P(query, evidence). One step is left.
  replace: normalise(join(factors))
  with: join(factors)

- name: along_the_arrows
  question: q7
  hint: Your order seems to follow the network's own. At each step, ask how large a factor each variable would make.
  replace: min(hidden, key=rows)
  with: hidden[0]

- name: against_the_arrows
  question: q7
  hint: Children first is no better in general. At each step, ask how large a factor each variable would make.
  replace: min(hidden, key=rows)
  with: hidden[-1]

- name: sorts_once
  question: q7
  hint: Each elimination leaves a new factor behind, which changes what the other variables would cost. Look again after each.
  replace: order = []
  with: return sorted(hidden, key=rows)

- name: eliminates_the_observed
  question: q7
  hint: Observed variables are gone once the factors are restricted. Only hidden ones are eliminated.
  replace: if x not in query and x not in observed
  with: if x not in query
