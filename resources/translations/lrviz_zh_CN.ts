<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
 <context>
  <name>lrviz</name>
  <message>
   <source>column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>level</source>
   <translation>水平</translation>
  </message>
  <message>
   <source>sample</source>
   <translation>示例数据</translation>
  </message>
  <message>
   <source>There is no {noun} {name}.</source>
   <translation>没有名为{name}的{noun}。</translation>
  </message>
  <message>
   <source>Did you mean {name}?</source>
   <translation>是指{name}吗？</translation>
  </message>
  <message>
   <source>The choices are {names}.</source>
   <translation>可选的有{names}。</translation>
  </message>
  <message>
   <source>{name} must be one of {choices}, not {value}.</source>
   <translation>设置 {name} 必须是 {choices} 之一，不能是 {value}。</translation>
  </message>
  <message>
   <source>{name} must be a whole number from {low:,} to {high:,}, not {value}.</source>
   <translation>设置 {name} 必须是 {low:,} 到 {high:,} 之间的整数，不能是 {value}。</translation>
  </message>
  <message>
   <source>{name} must be a number from {low:,} to {high:,}, not {value}.</source>
   <translation>设置 {name} 必须是 {low:,} 到 {high:,} 之间的数，不能是 {value}。</translation>
  </message>
  <message>
   <source>{count:,} more</source>
   <translation>另外 {count:,} 个</translation>
  </message>
  <message>
   <source>{others} and {last}</source>
   <translation>{others}和{last}</translation>
  </message>
  <message>
   <source>, </source>
   <translation>、</translation>
  </message>
  <message>
   <source>The formula takes {name} both as numbers and as categories.</source>
   <translation>公式把{name}既当作数值又当作类别。</translation>
  </message>
  <message>
   <source>{name} is a column of numbers, which has no reference level. Take it as categories first: {term}.</source>
   <translation>{name}是数值列，没有参照水平。请先把它当作类别：{term}。</translation>
  </message>
  <message>
   <source>{count:,} in {name}</source>
   <translation>{name}中 {count:,} 个</translation>
  </message>
  <message numerus="yes">
   <source>Dropped {n:,} rows with a missing cell ({places}).</source>
   <translation>
    <numerusform>已丢弃有缺失单元格的 {n:,} 行（{places}）。</numerusform>
   </translation>
  </message>
  <message>
   <source>There are no rows left to learn from.</source>
   <translation>没有剩下可供学习的行。</translation>
  </message>
  <message>
   <source>{term} has no value where {name} is {least:.15g}: a logarithm needs positive values, and a square root none that is negative. Try {cure}.</source>
   <translation>{name}为 {least:.15g} 时 {term} 没有值：对数需要正数，平方根不能有负数。可试试 {cure}。</translation>
  </message>
  <message>
   <source>{name} cannot be taken as categories here.</source>
   <translation>此处不能把{name}当作类别。</translation>
  </message>
  <message>
   <source>{term} needs numbers, and {name} is a column of categories.</source>
   <translation>{term} 需要数值，而{name}是分类列。</translation>
  </message>
  <message>
   <source>{name} has {count:,} different values, and the limit for a column of categories is {most:,}.</source>
   <translation>{name}有 {count:,} 个不同的值，而分类列的上限为 {most:,}。</translation>
  </message>
  <message>
   <source>There is no feature column to learn from.</source>
   <translation>没有可供学习的特征列。</translation>
  </message>
  <message>
   <source>Dropped the rows in which “{name}” is {codes} ({rows:,}).</source>
   <translation>已丢弃“{name}”为 {codes} 的行（{rows:,} 行）。</translation>
  </message>
  <message>
   <source> or </source>
   <translation>或</translation>
  </message>
  <message>
   <source>Left out row {row}.</source>
   <translation>已排除第 {row} 行。</translation>
  </message>
  <message numerus="yes">
   <source>Dropped {n:,} rows of the class {classes}.</source>
   <translation>
    <numerusform>已丢弃类别{classes}的 {n:,} 行。</numerusform>
   </translation>
  </message>
  <message>
   <source>“{target}” has only one class (“{name}”); a fit needs at least two.</source>
   <translation>“{target}”只有一个类别（“{name}”）；拟合至少需要两个。</translation>
  </message>
  <message>
   <source>“{target}” has only one class; a fit needs at least two.</source>
   <translation>“{target}”只有一个类别；拟合至少需要两个。</translation>
  </message>
  <message>
   <source>“{target}” has {count:,} different values, and the limit is {most} classes. Is it a continuous measurement? The target must be a column of categories.</source>
   <translation>“{target}”有 {count:,} 个不同的值，而类别最多为 {most} 个。它是连续的测量值吗？目标列必须是分类列。</translation>
  </message>
  <message>
   <source>Give only the formula's right-hand side, without the ~.</source>
   <translation>只需给出公式的右边，不要写 ~。</translation>
  </message>
  <message>
   <source>The formula ends too soon.</source>
   <translation>公式没有写完。</translation>
  </message>
  <message>
   <source>The formula has {token} where it cannot stand. Join terms with +, -, : or *, and put a name that has spaces or signs between backticks: `like this`.</source>
   <translation>公式中的{token}位置不对。请用 +、-、: 或 * 连接各项；含空格或符号的名称要放在反引号之间：`像 这样`。</translation>
  </message>
  <message>
   <source>The formula's brackets are nested too deeply.</source>
   <translation>公式的括号嵌套过深。</translation>
  </message>
  <message>
   <source>A formula has no function {name}. Here that is {synonym}.</source>
   <translation>公式中没有函数 {name}。在这里应写作 {synonym}。</translation>
  </message>
  <message>
   <source>A formula has no function {name}. It has log(x), log(x + c), sqrt(x), poly(x, n), spline(x, df) and C(x); a power is x^2.</source>
   <translation>公式中没有函数{name}。可用的有 log(x)、log(x + c)、sqrt(x)、poly(x, n)、spline(x, df) 和 C(x)；乘方写作 x^2。</translation>
  </message>
  <message>
   <source>{name} needs a number of terms, as in {name}(x, 3).</source>
   <translation>{name} 需要指定项数，如 {name}(x, 3)。</translation>
  </message>
  <message>
   <source>{name} is the target, so it cannot be a term.</source>
   <translation>{name}是目标列，不能作为模型的项。</translation>
  </message>
  <message>
   <source>{name} takes a whole number from 1 to {most}.</source>
   <translation>{name} 需要 1 到 {most} 的整数。</translation>
  </message>
  <message>
   <source>A model always has an intercept; the formula cannot remove it.</source>
   <translation>模型总有截距，公式不能去掉它。</translation>
  </message>
  <message>
   <source>The formula has too many terms: over {most:,}.</source>
   <translation>公式的项太多：超过 {most:,} 个。</translation>
  </message>
  <message>
   <source>The values of “{name}” span {reach:.0e}, and lrviz takes {least:.0e} to {most:.0e}. Rescale the column.</source>
   <translation>“{name}”的取值跨度为 {reach:.0e}，而 lrviz 只接受 {least:.0e} 到 {most:.0e}。请缩放该列。</translation>
  </message>
  <message>
   <source>“{name}” has a missing value (NaN) in row {row:,}. Drop or fill such rows first.</source>
   <translation>“{name}”的第 {row:,} 行是缺失值（NaN）。请先删除或填补这样的行。</translation>
  </message>
  <message>
   <source>“{name}” has an infinite value in row {row:,}. Drop or fill such rows first.</source>
   <translation>“{name}”的第 {row:,} 行是无穷大。请先删除或填补这样的行。</translation>
  </message>
  <message>
   <source>Blobs</source>
   <translation>团簇</translation>
  </message>
  <message>
   <source>Round clouds that a straight line suits</source>
   <translation>圆形的点团，适合用直线分开</translation>
  </message>
  <message>
   <source>Moons</source>
   <translation>月牙</translation>
  </message>
  <message>
   <source>Interlocking arcs: try degree 3</source>
   <translation>相互咬合的弧：试试次数 3</translation>
  </message>
  <message>
   <source>Circles</source>
   <translation>同心圆</translation>
  </message>
  <message>
   <source>One ring inside another: try degree 2</source>
   <translation>一环套着一环：试试次数 2</translation>
  </message>
  <message>
   <source>XOR</source>
   <translation>异或</translation>
  </message>
  <message>
   <source>Opposite corners agree: try degree 2</source>
   <translation>对角属于同一类：试试次数 2</translation>
  </message>
  <message>
   <source>Spiral</source>
   <translation>螺旋</translation>
  </message>
  <message>
   <source>Arms that wind around each other: try degree 5</source>
   <translation>相互缠绕的旋臂：试试次数 5</translation>
  </message>
  <message>
   <source>Stretched</source>
   <translation>狭长</translation>
  </message>
  <message>
   <source>Correlated features, which slow descent down</source>
   <translation>特征彼此相关，使梯度下降变慢</translation>
  </message>
  <message>
   <source>Imbalanced</source>
   <translation>不平衡</translation>
  </message>
  <message>
   <source>One class is rare: try a lower threshold</source>
   <translation>有一个类别很少见：试试更低的阈值</translation>
  </message>
  <message>
   <source>Outliers</source>
   <translation>离群点</translation>
  </message>
  <message>
   <source>A few far points pull on the boundary</source>
   <translation>少数远处的点拉动边界</translation>
  </message>
  <message>
   <source>Hidden utility</source>
   <translation>潜在效用</translation>
  </message>
  <message>
   <source>A customer buys when a hidden utility is above zero; the true coefficients are known</source>
   <translation>潜在效用大于零时顾客就会购买；真实系数已知</translation>
  </message>
  <message>
   <source>declines</source>
   <translation>不买</translation>
  </message>
  <message>
   <source>buys</source>
   <translation>购买</translation>
  </message>
  <message>
   <source>In a row</source>
   <translation>排成一行</translation>
  </message>
  <message>
   <source>One-vs-rest's middle classifier never says yes, and still wins the middle</source>
   <translation>一对其余中，中间的分类器从不判“是”，却仍赢得中间区域</translation>
  </message>
  <message>
   <source>Shape</source>
   <translation>形状</translation>
  </message>
  <message>
   <source>The pattern that points are drawn from</source>
   <translation>生成点所依据的图案</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>点数</translation>
  </message>
  <message>
   <source>The number of rows to generate</source>
   <translation>要生成的行数</translation>
  </message>
  <message>
   <source>Noise</source>
   <translation>噪声</translation>
  </message>
  <message>
   <source>How far points stray from their pattern</source>
   <translation>点偏离图案的程度</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>The number of classes</source>
   <translation>类别的个数</translation>
  </message>
  <message>
   <source>(intercept)</source>
   <translation>（截距）</translation>
  </message>
  <message>
   <source>not {name}</source>
   <translation>非 {name}</translation>
  </message>
  <message>
   <source>cross-entropy</source>
   <translation>交叉熵</translation>
  </message>
  <message>
   <source>Least squares</source>
   <translation>最小二乘</translation>
  </message>
  <message>
   <source>½ squared error</source>
   <translation>½ 平方误差</translation>
  </message>
  <message>
   <source>Logistic</source>
   <translation>Logistic</translation>
  </message>
  <message>
   <source>One-vs-rest</source>
   <translation>一对其余</translation>
  </message>
  <message>
   <source>Probit</source>
   <translation>Probit</translation>
  </message>
  <message>
   <source>Softmax</source>
   <translation>Softmax</translation>
  </message>
  <message>
   <source>Adam</source>
   <translation>Adam</translation>
  </message>
  <message>
   <source>L1 shrink</source>
   <translation>L1 收缩</translation>
  </message>
  <message>
   <source>Batch descent</source>
   <translation>批量梯度下降</translation>
  </message>
  <message>
   <source>Batch</source>
   <translation>批量</translation>
  </message>
  <message>
   <source>Stochastic descent</source>
   <translation>随机梯度下降</translation>
  </message>
  <message>
   <source>Stochastic</source>
   <translation>随机</translation>
  </message>
  <message>
   <source>Mini-batch descent</source>
   <translation>小批量梯度下降</translation>
  </message>
  <message>
   <source>Mini-batch</source>
   <translation>小批量</translation>
  </message>
  <message>
   <source>L-BFGS</source>
   <translation>L-BFGS</translation>
  </message>
  <message>
   <source>0.9·last</source>
   <translation>0.9·上一步</translation>
  </message>
  <message>
   <source>Momentum</source>
   <translation>动量法</translation>
  </message>
  <message>
   <source>Newton's method</source>
   <translation>牛顿法</translation>
  </message>
  <message>
   <source>Double precision cannot reach this model's optimum, so its coefficients are withheld, and its predictions are only rough. Some values lie too far from the rest, or terms are too alike: lower the degree, or take a logarithm.</source>
   <translation>双精度无法达到此模型的最优解，因此不给出系数，预测也只是粗略的。有些值离其余的太远，或各项过于相似：请降低次数，或取对数。</translation>
  </message>
  <message>
   <source>Double precision cannot reach some p-values or limits, so those are withheld.</source>
   <translation>双精度无法算出部分 p 值或区间端点，因此不予给出。</translation>
  </message>
  <message>
   <source>The rows' shares vary {dispersion:,.1f} times as much as the model allows (deviance {deviance:,.1f} on {df:,} df). A term may be missing, or a row's trials may not be independent; if so, the standard errors should be about {factor:,.1f} times as large.</source>
   <translation>各行比例的变异是模型所容许的 {dispersion:,.1f} 倍（偏差 {deviance:,.1f}，自由度 {df:,}）。可能漏了某一项，或同一行的试验并不独立；若是后者，标准误应约为现在的 {factor:,.1f} 倍。</translation>
  </message>
  <message>
   <source>{classes} can be separated from the rest</source>
   <translation>{classes}可以与其余类别分离</translation>
  </message>
  <message>
   <source>The classes can be separated perfectly</source>
   <translation>各类别可以完全分离</translation>
  </message>
  <message>
   <source>Some rows can be separated perfectly from another class</source>
   <translation>部分行可以与另一类别完全分离</translation>
  </message>
  <message numerus="yes">
   <source>{cause}, so no finite optimum exists: the coefficients of {terms} would grow without limit.</source>
   <translation>
    <numerusform>{cause}，因此不存在有限的最优解：{terms}的系数会无限增大。</numerusform>
   </translation>
  </message>
  <message>
   <source>The reference level {level} of {name} lacks a class: try another.</source>
   <translation>{name}的参照水平{level}缺少某个类别：请换一个参照水平。</translation>
  </message>
  <message>
   <source>{name} is {codes} in {rows:,} cases, far from all its other values ({low:.6g} to {high:.6g}). If that stands for “unknown”, treat it as missing.</source>
   <translation>{name}在 {rows:,} 个个案中为 {codes}，远离其余所有值（{low:.6g} 至 {high:.6g}）。如果它表示“未知”，请视为缺失。</translation>
  </message>
  <message numerus="yes">
   <source>{terms} can be worked out from earlier terms, so they are left out.</source>
   <translation>
    <numerusform>{terms}可由前面的项推算出来，因此未纳入模型。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{terms} never varied, so they are left out.</source>
   <translation>
    <numerusform>{terms}始终不变，因此未纳入模型。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Classes {names} have too few rows to estimate reliably.</source>
   <translation>
    <numerusform>类别{names}的行数太少，无法可靠地估计。</numerusform>
   </translation>
  </message>
  <message>
   <source>The model has no value at some of those of {name}.</source>
   <translation>在{name}的某些取值处模型没有值。</translation>
  </message>
  <message>
   <source>The coefficients are withheld.</source>
   <translation>系数不予给出。</translation>
  </message>
  <message>
   <source>The model gives too few different probabilities for this test.</source>
   <translation>模型给出的不同概率太少，无法做此检验。</translation>
  </message>
  <message>
   <source>The deviance test is for grouped data, and these groups are too small.</source>
   <translation>偏差检验用于分组数据，而这些组太小。</translation>
  </message>
  <message>
   <source>The model has a coefficient for each group, so it fits exactly.</source>
   <translation>模型对每一组都有一个系数，所以完全拟合。</translation>
  </message>
  <message>
   <source>This test counts cases, so it does not hold for sampling weights.</source>
   <translation>此检验按个案数计算，不适用于抽样权重。</translation>
  </message>
  <message>
   <source>A penalised fit has no standard errors or tests.</source>
   <translation>带惩罚的拟合没有标准误和检验。</translation>
  </message>
  <message>
   <source>Least squares has no likelihood, and so no standard errors or tests.</source>
   <translation>最小二乘没有似然，因此没有标准误和检验。</translation>
  </message>
  <message>
   <source>One-vs-rest is several fits, with no joint likelihood. Use softmax.</source>
   <translation>一对其余是分别拟合多个模型，没有联合似然。请用 Softmax。</translation>
  </message>
  <message>
   <source>There is no finite optimum, so no row has a finite influence.</source>
   <translation>没有有限的最优解，所以各行的影响也不是有限的。</translation>
  </message>
  <message>
   <source>{name} is not a straight line in the model, so it has no units to choose.</source>
   <translation>{name}在模型中不是直线，因此没有单位可选。</translation>
  </message>
  <message>
   <source>The units of {name} must be a number other than 0.</source>
   <translation>{name}的单位必须是非零的数。</translation>
  </message>
  <message>
   <source>{name}, 1 against 0</source>
   <translation>{name}，1 对 0</translation>
  </message>
  <message>
   <source>{name}, doubled</source>
   <translation>{name}，每加倍</translation>
  </message>
  <message>
   <source>{name}, per {unit:,.10g}</source>
   <translation>{name}，每 {unit:,.10g}</translation>
  </message>
  <message>
   <source>exact optimum</source>
   <translation>精确最优解</translation>
  </message>
  <message>
   <source>optimum out of reach</source>
   <translation>无法达到最优解</translation>
  </message>
  <message>
   <source>no finite optimum</source>
   <translation>无有限最优解</translation>
  </message>
  <message>
   <source>The two models were fitted on different rows, so their likelihoods cannot be compared. Fit both on the rows that they have in common.</source>
   <translation>两个模型拟合所用的行不同，似然无法比较。请在它们共有的行上拟合。</translation>
  </message>
  <message>
   <source>Wald</source>
   <translation>Wald</translation>
  </message>
  <message>
   <source>penalised likelihood ratio</source>
   <translation>惩罚似然比</translation>
  </message>
  <message>
   <source>likelihood ratio</source>
   <translation>似然比</translation>
  </message>
  <message>
   <source>With Firth's correction or sampling weights, two fits have no likelihoods to compare. Test the larger one's terms instead.</source>
   <translation>使用 Firth 校正或抽样权重时，两个拟合没有可比较的似然。请改为检验较大模型的各项。</translation>
  </message>
  <message>
   <source>Neither model contains the other, so compare them by AIC or BIC.</source>
   <translation>两个模型互不包含，请用 AIC 或 BIC 比较。</translation>
  </message>
  <message>
   <source>Both, side by side</source>
   <translation>两者并排</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>How a score becomes a probability</source>
   <translation>得分如何变成概率</translation>
  </message>
  <message>
   <source>Degree</source>
   <translation>次数</translation>
  </message>
  <message>
   <source>Powers and products of the numeric features, up to this degree, let the boundary bend</source>
   <translation>加入数值特征不超过此次数的幂与乘积，使边界可以弯曲</translation>
  </message>
  <message>
   <source>degree {degree}</source>
   <translation>次数 {degree}</translation>
  </message>
  <message>
   <source>L2</source>
   <translation>L2</translation>
  </message>
  <message>
   <source>Ridge penalty: shrinks every coefficient towards zero</source>
   <translation>岭惩罚：使每个系数都向零收缩</translation>
  </message>
  <message>
   <source>L1</source>
   <translation>L1</translation>
  </message>
  <message>
   <source>Lasso penalty: sets the weakest coefficients to exactly zero</source>
   <translation>Lasso 惩罚：使最弱的系数恰好为零</translation>
  </message>
  <message>
   <source>Firth's correction</source>
   <translation>Firth 校正</translation>
  </message>
  <message>
   <source>Removes small-sample bias, and gives finite estimates where the classes separate</source>
   <translation>消除小样本偏倚，并在类别分离时给出有限的估计</translation>
  </message>
  <message>
   <source>Standardise</source>
   <translation>标准化</translation>
  </message>
  <message>
   <source>Train and penalise on terms with mean 0 and standard deviation 1; coefficients are shown in the data's units either way</source>
   <translation>用均值为 0、标准差为 1 的项来训练和施加惩罚；无论是否开启，系数都按数据的原始单位显示</translation>
  </message>
  <message>
   <source>standardised</source>
   <translation>已标准化</translation>
  </message>
  <message>
   <source>unscaled</source>
   <translation>未标准化</translation>
  </message>
  <message>
   <source>Balance the classes</source>
   <translation>平衡各类别</translation>
  </message>
  <message>
   <source>Weigh the rows so that every class counts the same; the probabilities are then those of equally common classes</source>
   <translation>给各行加权，使每个类别的分量相同；此时的概率对应于各类别同样常见的情形</translation>
  </message>
  <message>
   <source>balanced</source>
   <translation>已平衡</translation>
  </message>
  <message>
   <source>unbalanced</source>
   <translation>未平衡</translation>
  </message>
  <message>
   <source>Chosen by cross-validation</source>
   <translation>由交叉验证选定</translation>
  </message>
  <message>
   <source>The penalty whose strength is the one with the least cross-validated loss</source>
   <translation>惩罚强度取交叉验证损失最小的那个值</translation>
  </message>
  <message>
   <source>None</source>
   <translation>无</translation>
  </message>
  <message>
   <source>Robust errors</source>
   <translation>稳健标准误</translation>
  </message>
  <message>
   <source>Sandwich standard errors, which hold even where the model is not quite right</source>
   <translation>三明治标准误，即使模型不完全正确也成立</translation>
  </message>
  <message>
   <source>robust errors</source>
   <translation>稳健标准误</translation>
  </message>
  <message>
   <source>usual errors</source>
   <translation>普通标准误</translation>
  </message>
  <message>
   <source>Terms</source>
   <translation>项</translation>
  </message>
  <message>
   <source>A formula such as age * smoke + log(weight); without one, every feature</source>
   <translation>公式，如 年龄 * 吸烟 + log(体重)；不写则使用全部特征</translation>
  </message>
  <message>
   <source>Reference</source>
   <translation>参照</translation>
  </message>
  <message>
   <source>The level that a column's others are compared with, or softmax's baseline class</source>
   <translation>一列中用作比较基准的水平，或 Softmax 的基准类别</translation>
  </message>
  <message>
   <source>first levels</source>
   <translation>首个水平</translation>
  </message>
  <message>
   <source>Give either a degree or terms. In a formula, powers are poly(x, n).</source>
   <translation>次数和公式只能给一个。公式中的乘方写作 poly(x, n)。</translation>
  </message>
  <message>
   <source>Firth's correction is for the logit model, not for {model}.</source>
   <translation>Firth 校正只适用于 Logistic 模型，不适用于 {model}。</translation>
  </message>
  <message>
   <source>Firth's correction is a penalty of its own, and cannot be combined with {penalty}.</source>
   <translation>Firth 校正本身就是一种惩罚，不能与 {penalty} 同时使用。</translation>
  </message>
  <message>
   <source>no penalty</source>
   <translation>无惩罚</translation>
  </message>
  <message>
   <source>Optimiser</source>
   <translation>优化器</translation>
  </message>
  <message>
   <source>How each step is chosen, and which rows it sees</source>
   <translation>每一步如何确定，以及用到哪些行</translation>
  </message>
  <message>
   <source>Learning rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <source>Each step is the gradient times this: too small crawls, too large overshoots</source>
   <translation>每一步等于梯度乘以此值：太小则缓慢，太大则越过最优解</translation>
  </message>
  <message>
   <source>rate {rate:g}</source>
   <translation>学习率 {rate:g}</translation>
  </message>
  <message>
   <source>Decay</source>
   <translation>衰减</translation>
  </message>
  <message>
   <source>The rate at step t is the learning rate over 1 + decay × t, which lets noisy steps settle</source>
   <translation>第 t 步的学习率为初始学习率除以（1 + 衰减 × t），使带噪声的更新逐渐稳定</translation>
  </message>
  <message>
   <source>decay {decay:g}</source>
   <translation>衰减 {decay:g}</translation>
  </message>
  <message>
   <source>no decay</source>
   <translation>无衰减</translation>
  </message>
  <message>
   <source>Batch size</source>
   <translation>批量大小</translation>
  </message>
  <message>
   <source>The number of rows that one mini-batch step sees</source>
   <translation>小批量的每一步用到的行数</translation>
  </message>
  <message>
   <source>batches of {size:,}</source>
   <translation>每批 {size:,} 行</translation>
  </message>
  <message>
   <source>Step limit</source>
   <translation>步数上限</translation>
  </message>
  <message>
   <source>The run stops here if it has not converged</source>
   <translation>若仍未收敛，训练到此停止</translation>
  </message>
  <message>
   <source>{steps:,} steps</source>
   <translation>{steps:,} 步</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <source>Fixes all that is random: generated points, held-out rows, the start and the batches</source>
   <translation>固定所有随机因素：生成的点、留出的行、起点和各个批量</translation>
  </message>
  <message>
   <source>Held out</source>
   <translation>留出</translation>
  </message>
  <message>
   <source>The share of each class that is kept from training, to test the model on unseen rows</source>
   <translation>每个类别中不参与训练的比例，用于在未见过的行上检验模型</translation>
  </message>
  <message>
   <source>Validate</source>
   <translation>验证</translation>
  </message>
  <message>
   <source>Cross-validate in so many folds: each is predicted by a model fitted on the others</source>
   <translation>分成这么多折做交叉验证：每一折由在其余各折上拟合的模型来预测</translation>
  </message>
  <message>
   <source>Cross-validation needs at least two folds.</source>
   <translation>交叉验证至少需要两折。</translation>
  </message>
  <message>
   <source>Threshold</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>The positive class is predicted where its probability is above this</source>
   <translation>正类的概率高于此值时，预测为正类</translation>
  </message>
  <message>
   <source>Confidence</source>
   <translation>置信度</translation>
  </message>
  <message>
   <source>The least confidence to decide: under it, a row or a region is undecided</source>
   <translation>作出判定所需的最低置信度：低于此值的行或区域不作判定</translation>
  </message>
  <message>
   <source>Wrong yes</source>
   <translation>误报</translation>
  </message>
  <message>
   <source>The cost of each row wrongly predicted positive</source>
   <translation>每一行被误判为正类的代价</translation>
  </message>
  <message>
   <source>Wrong no</source>
   <translation>漏报</translation>
  </message>
  <message>
   <source>The cost of each positive row that is missed</source>
   <translation>每漏掉一行正类的代价</translation>
  </message>
  <message>
   <source>The {model} model is for two classes, and “{target}” has {count}. Use softmax or ovr, or name a positive class to fit against the rest.</source>
   <translation>{model} 模型只适用于两个类别，而“{target}”有 {count} 个。请改用 Softmax 或一对其余，或者指定一个正类，与其余类别对比拟合。</translation>
  </message>
  <message>
   <source>{count:,} features at degree {degree}</source>
   <translation>{count:,} 个特征，次数为 {degree}</translation>
  </message>
  <message>
   <source>too many terms in the formula</source>
   <translation>公式中过多的项</translation>
  </message>
  <message>
   <source>the {count:,} levels of “{name}”</source>
   <translation>“{name}”有 {count:,} 个水平</translation>
  </message>
  <message>
   <source>{cause}, times {count} classes</source>
   <translation>{cause}，再乘以 {count} 个类别</translation>
  </message>
  <message>
   <source>This model would have {count:,} coefficients, from {cause}. The limit is {most:,}, or {wide:,} with an L2 penalty alone.</source>
   <translation>这个模型将有 {count:,} 个系数，原因是{cause}。上限是 {most:,} 个；只用 L2 惩罚时为 {wide:,} 个。</translation>
  </message>
  <message>
   <source>{work} takes up to {most:,} coefficients, and this model has {count:,}.</source>
   <translation>{work}最多支持 {most:,} 个系数，而这个模型有 {count:,} 个。</translation>
  </message>
  <message>
   <source>Percentile intervals need at least {count} resamples.</source>
   <translation>百分位区间至少需要 {count} 次重抽样。</translation>
  </message>
  <message>
   <source>{lost:,} of {count:,} resamples have no finite estimate, which is too many for percentile intervals.</source>
   <translation>{count:,} 次重抽样中有 {lost:,} 次没有有限的估计，太多了，无法给出百分位区间。</translation>
  </message>
  <message>
   <source>{lost:,} of {count:,} resamples have no finite estimate, and are left out.</source>
   <translation>{count:,} 次重抽样中有 {lost:,} 次没有有限的估计，已略去。</translation>
  </message>
  <message>
   <source>The number of resamples must be from 1 to {most:,}.</source>
   <translation>重抽样次数必须在 1 到 {most:,} 之间。</translation>
  </message>
  <message>
   <source>The fit has no finite optimum, so nor has any resample of it.</source>
   <translation>这个拟合没有有限的最优解，它的重抽样也不会有。</translation>
  </message>
  <message>
   <source>A penalised fit has no intervals to count.</source>
   <translation>带惩罚的拟合没有区间可数。</translation>
  </message>
  <message>
   <source>With so little noise the true coefficients are infinite.</source>
   <translation>噪声这么小时，真实系数为无穷大。</translation>
  </message>
  <message numerus="yes">
   <source>{n:,} folds have no finite optimum, so they predict from where their solver stopped.</source>
   <translation>
    <numerusform>有 {n:,} 折没有有限的最优解，只能用求解器停下时的系数来预测。</numerusform>
   </translation>
  </message>
  <message>
   <source>Some rows are then wrong with certainty, so the log-loss has no bound.</source>
   <translation>这样有些行会被十分肯定地判错，所以对数损失没有上界。</translation>
  </message>
  <message>
   <source>The two were validated on different folds.</source>
   <translation>两者验证时的分折不同。</translation>
  </message>
  <message>
   <source>AUC is compared for two classes.</source>
   <translation>AUC 只在两个类别时比较。</translation>
  </message>
  <message>
   <source>Folds times rows may be at most {most:,}.</source>
   <translation>折数乘以行数最多为 {most:,}。</translation>
  </message>
  <message>
   <source>All the cases of the class {name} ({count:,}) are in one fold, so the model that is tested on it could never have learnt that class. Leave the class out.</source>
   <translation>类别{name}的全部个案（{count:,} 个）都在同一折里，在这一折上检验的模型不可能学到这个类别。请排除该类别。</translation>
  </message>
  <message>
   <source>{count:,} folds need as many cases.</source>
   <translation>分成 {count:,} 折，至少要有同样多的个案。</translation>
  </message>
  <message>
   <source>Every row has a level that the other folds lack.</source>
   <translation>每一行都含有其余各折所没有的水平。</translation>
  </message>
  <message>
   <source>Some folds hold no case of {classes}; the scores pool all the folds.</source>
   <translation>有些折里没有{classes}的个案；各项指标是合并所有折算出的。</translation>
  </message>
  <message numerus="yes">
   <source>{n:,} cases have a level that their training folds lack, and are not scored.</source>
   <translation>
    <numerusform>有 {n:,} 个个案的水平在其训练折中没有出现，未参与评估。</numerusform>
   </translation>
  </message>
  <message>
   <source>A penalty's path</source>
   <translation>惩罚路径</translation>
  </message>
  <message>
   <source>Give 1 to {most:,} strengths, each above 0 and at most a million.</source>
   <translation>请给出 1 到 {most:,} 个强度，每个都大于 0 且不超过一百万。</translation>
  </message>
  <message>
   <source>Cannot write {path}: it is a folder, a pipe or a device.</source>
   <translation>无法写入 {path}：它是文件夹、管道或设备。</translation>
  </message>
  <message>
   <source>Cannot write {path}: it is write-protected.</source>
   <translation>无法写入 {path}：该文件有写保护。</translation>
  </message>
  <message>
   <source>Cannot write {path}: {reason}.</source>
   <translation>无法写入 {path}：{reason}。</translation>
  </message>
  <message>
   <source>lrviz model (JSON)</source>
   <translation>lrviz 模型（JSON）</translation>
  </message>
  <message>
   <source>Coefficients (CSV)</source>
   <translation>系数（CSV）</translation>
  </message>
  <message>
   <source>Coefficients (Markdown)</source>
   <translation>系数（Markdown）</translation>
  </message>
  <message>
   <source>Coefficients (LaTeX)</source>
   <translation>系数（LaTeX）</translation>
  </message>
  <message>
   <source>Coefficients (HTML)</source>
   <translation>系数（HTML）</translation>
  </message>
  <message>
   <source>Python function</source>
   <translation>Python 函数</translation>
  </message>
  <message>
   <source>SQL query</source>
   <translation>SQL 查询</translation>
  </message>
  <message>
   <source>Excel calculator</source>
   <translation>Excel 计算器</translation>
  </message>
  <message>
   <source>ONNX model</source>
   <translation>ONNX 模型</translation>
  </message>
  <message>
   <source>ONNX export needs an optional package: pip install onnx</source>
   <translation>导出 ONNX 需要安装可选组件：pip install onnx</translation>
  </message>
  <message>
   <source>MP4 export needs an optional package: pip install av</source>
   <translation>导出 MP4 需要安装可选组件：pip install av</translation>
  </message>
  <message>
   <source>The paper's table is for the exact fit, and not a step of a run.</source>
   <translation>论文表格针对精确拟合，而不是训练中的某一步。</translation>
  </message>
  <message>
   <source>No prediction for {rows} where {name} is too low for its logarithm or root.</source>
   <translation>{rows}的{name}太小，无法取对数或开方，没有预测。</translation>
  </message>
  <message numerus="yes">
   <source>{n:,} rows</source>
   <translation>
    <numerusform>{n:,} 行</numerusform>
   </translation>
  </message>
  <message>
   <source>The predictions are CSV, so {name} should end in .csv.</source>
   <translation>预测结果是 CSV，所以 {name} 应以 .csv 结尾。</translation>
  </message>
  <message>
   <source>The output {output} would overwrite the input {source}.</source>
   <translation>输出 {output} 会覆盖输入 {source}。</translation>
  </message>
  <message>
   <source>estimate</source>
   <translation>估计值</translation>
  </message>
  <message>
   <source>95% from</source>
   <translation>95% 下限</translation>
  </message>
  <message>
   <source>95% to</source>
   <translation>95% 上限</translation>
  </message>
  <message>
   <source>std. error</source>
   <translation>标准误</translation>
  </message>
  <message>
   <source>odds ratio</source>
   <translation>几率比</translation>
  </message>
  <message>
   <source>OR 95% from</source>
   <translation>OR 95% 下限</translation>
  </message>
  <message>
   <source>OR 95% to</source>
   <translation>OR 95% 上限</translation>
  </message>
  <message>
   <source>training rows</source>
   <translation>训练行</translation>
  </message>
  <message>
   <source>held-out rows</source>
   <translation>留出行</translation>
  </message>
  <message>
   <source>cross-validated</source>
   <translation>交叉验证</translation>
  </message>
  <message>
   <source>{penalty}, with sandwich standard errors</source>
   <translation>{penalty}，采用三明治标准误</translation>
  </message>
  <message>
   <source>Firth's correction, with profile p-values and intervals</source>
   <translation>Firth 校正，p 值和区间基于轮廓似然</translation>
  </message>
  <message>
   <source>{penalty} on standardised terms, so no standard errors</source>
   <translation>对标准化的项施加 {penalty}，因此没有标准误</translation>
  </message>
  <message>
   <source>{penalty} on unscaled terms, so no standard errors</source>
   <translation>对未标准化的项施加 {penalty}，因此没有标准误</translation>
  </message>
  <message>
   <source>log-likelihood {value}</source>
   <translation>对数似然 {value}</translation>
  </message>
  <message>
   <source>McFadden's R² {value:.4f}</source>
   <translation>McFadden R² {value:.4f}</translation>
  </message>
  <message>
   <source>likelihood-ratio test: χ² {statistic} on {df} df, p {p}</source>
   <translation>似然比检验：χ² {statistic}，自由度 {df}，p {p}</translation>
  </message>
  <message>
   <source>Wald test: χ² {statistic} on {df} df, p {p}</source>
   <translation>Wald 检验：χ² {statistic}，自由度 {df}，p {p}</translation>
  </message>
  <message>
   <source>{rows}: AUC {auc},  Brier score {brier},  log-loss {loss},  accuracy {accuracy}</source>
   <translation>{rows}：AUC {auc}，Brier 分数 {brier}，对数损失 {loss}，准确率 {accuracy}</translation>
  </message>
  <message>
   <source>No prediction for {rows} of empty cells or footnotes.</source>
   <translation>{rows}是空单元格或脚注，没有预测。</translation>
  </message>
  <message>
   <source>No prediction for {rows} where {name} is missing.</source>
   <translation>{rows}缺少{name}，没有预测。</translation>
  </message>
  <message>
   <source>No prediction for {rows} where {name} is {levels}, which the model has not seen.</source>
   <translation>{rows}的{name}为{levels}，模型没有见过，没有预测。</translation>
  </message>
  <message>
   <source>number</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>free text</source>
   <translation>自由文本</translation>
  </message>
  <message>
   <source>identifier</source>
   <translation>标识符</translation>
  </message>
  <message>
   <source>empty</source>
   <translation>空</translation>
  </message>
  <message>
   <source>No column can be the target, which needs 2 to {most} classes that repeat.</source>
   <translation>没有哪一列可以作为目标列：目标列需要有 2 到 {most} 个重复出现的类别。</translation>
  </message>
  <message>
   <source>There is only one value in {names}.</source>
   <translation>{names}中只有一个值。</translation>
  </message>
  <message>
   <source>Fit plain rows</source>
   <translation>按普通行拟合</translation>
  </message>
  <message>
   <source>This looks like a frequency table, in which {name} says how many cases each row stands for. As plain rows it would be fitted wrongly.</source>
   <translation>这像是一张频数表，{name}表示每行代表多少个案。按普通行拟合会得出错误结果。</translation>
  </message>
  <message>
   <source>Count by {name}</source>
   <translation>按{name}计数</translation>
  </message>
  <message>
   <source>Out of {name}</source>
   <translation>总次数为{name}</translation>
  </message>
  <message>
   <source>Against {name}</source>
   <translation>失败次数为{name}</translation>
  </message>
  <message>
   <source>{target} looks like successes out of a number of trials, or a continuous measurement, and not like classes. Name the column of trials, or that of failures.</source>
   <translation>{target}像是若干次试验中的成功次数，或是连续测量值，而不像类别。请指定试验次数列或失败次数列。</translation>
  </message>
  <message>
   <source>In {name}, {labels} differ only in letter case. Are they one label?</source>
   <translation>{name}中的{labels}只有大小写不同。它们是同一个标签吗？</translation>
  </message>
  <message>
   <source>Keep them apart</source>
   <translation>保持区分</translation>
  </message>
  <message>
   <source>Merge them</source>
   <translation>合并</translation>
  </message>
  <message>
   <source>This looks like a table of counts, and is read as one.</source>
   <translation>这像是一张计数表，已按计数表读取。</translation>
  </message>
  <message>
   <source>Pasted cells</source>
   <translation>粘贴的单元格</translation>
  </message>
  <message>
   <source>{name} is filled only where {target} is {label}, so it gives the answer away, and would leave rows of one class.</source>
   <translation>{name}只在{target}为{label}时有值，因此会泄露答案，且只会留下一个类别的行。</translation>
  </message>
  <message>
   <source>Leaving out {name} would keep {rows:,} more.</source>
   <translation>不用{name}可多保留 {rows:,} 行。</translation>
  </message>
  <message>
   <source>Leave out {name}</source>
   <translation>不用{name}</translation>
  </message>
  <message>
   <source>Took {name} as the target.</source>
   <translation>已将{name}作为目标列。</translation>
  </message>
  <message>
   <source>Successes out of trials have no classes to choose among.</source>
   <translation>成功次数与试验次数的数据没有可供选择的类别。</translation>
  </message>
  <message>
   <source>{name} is the target, so it cannot weigh the rows too.</source>
   <translation>{name}是目标，不能同时用作行的权重。</translation>
  </message>
  <message>
   <source>{name} is the target, so it cannot be a feature too.</source>
   <translation>{name}是目标列，不能同时作为特征。</translation>
  </message>
  <message>
   <source>Left out {names} ({kind}).</source>
   <translation>未使用{names}（{kind}）。</translation>
  </message>
  <message>
   <source>Left out {names} (made from the counts).</source>
   <translation>未采用{names}（由计数得出）。</translation>
  </message>
  <message>
   <source>The table has only the column {name}. Is the delimiter right?</source>
   <translation>表格只有{name}这一列。分隔符是否正确？</translation>
  </message>
  <message>
   <source>The column {name} is empty.</source>
   <translation>{name}列是空的。</translation>
  </message>
  <message>
   <source>The column {name} holds dates or times, which are neither numbers nor categories. Make a number of it first, such as the days since a start.</source>
   <translation>{name}列是日期或时间，既不是数值也不是分类。请先把它转换为数值，例如距某个起始日的天数。</translation>
  </message>
  <message>
   <source>In {name}, merged {others} into {kept}.</source>
   <translation>在{name}中，已将{others}并入{kept}。</translation>
  </message>
  <message>
   <source>In {name}, {labels} look alike, but were kept apart.</source>
   <translation>在{name}中，{labels}看起来相似，但未合并。</translation>
  </message>
  <message>
   <source>{target} has {count} different values in {rows} rows. Is it a continuous measurement? The target must be a column of classes.</source>
   <translation>{target}在 {rows} 行中有 {count} 个不同的值。它是连续的测量值吗？目标列必须是分类列。</translation>
  </message>
  <message>
   <source>is missing</source>
   <translation>缺失</translation>
  </message>
  <message>
   <source>is negative</source>
   <translation>为负数</translation>
  </message>
  <message>
   <source>{name} adds up to more than the limit of {most:.0e}.</source>
   <translation>{name}的总和超过 {most:.0e} 的上限。</translation>
  </message>
  <message>
   <source>In row {row}, {name} {fault}.</source>
   <translation>第 {row} 行的{name}{fault}。</translation>
  </message>
  <message>
   <source>is not a whole number</source>
   <translation>不是整数</translation>
  </message>
  <message>
   <source>Took {name} as sampling weights, since it is not all whole numbers.</source>
   <translation>{name}不全是整数，已作为抽样权重。</translation>
  </message>
  <message>
   <source>Took {name} as counts of cases, since it is all whole numbers. A survey's weights must be given as sampling weights, or the errors are far too small.</source>
   <translation>{name}全是整数，因此视为个案数。调查权重必须指定为抽样权重，否则标准误会过小。</translation>
  </message>
  <message>
   <source>is more than {name}</source>
   <translation>大于{name}</translation>
  </message>
  <message>
   <source>is no whole share of {name}</source>
   <translation>乘以{name}后不是整数</translation>
  </message>
  <message>
   <source>{name} is 0 in every row.</source>
   <translation>{name}在每一行都是 0。</translation>
  </message>
  <message>
   <source>{name} is too large</source>
   <translation>{name} 太大</translation>
  </message>
  <message>
   <source>{name} is in format {version}: it needs a newer lrviz.</source>
   <translation>{name} 使用格式 {version}，需要更新版本的 lrviz。</translation>
  </message>
  <message>
   <source>Cannot read {name}: {cause}.</source>
   <translation>无法读取 {name}：{cause}。</translation>
  </message>
  <message>
   <source>it is cut short, or of another kind</source>
   <translation>文件不完整，或是其他类型</translation>
  </message>
  <message>
   <source>{name} is not a whole lrviz {kind}: {cause}.</source>
   <translation>{name} 不是完整的 lrviz {kind}：{cause}。</translation>
  </message>
  <message>
   <source>experiment</source>
   <translation>实验文件</translation>
  </message>
  <message>
   <source>its parts do not fit one another</source>
   <translation>各部分彼此不符</translation>
  </message>
  <message>
   <source>Took the encoding to be {encoding}. If names look garbled, say which it is.</source>
   <translation>已按 {encoding} 编码读取。如果名称显示为乱码，请指定编码。</translation>
  </message>
  <message numerus="yes">
   <source>Skipped {n:,} comment lines among the data.</source>
   <translation>
    <numerusform>已跳过数据中的 {n:,} 行注释。</numerusform>
   </translation>
  </message>
  <message>
   <source>This is JSON, XML or HTML. Save the table as CSV or as a workbook.</source>
   <translation>这是 JSON、XML 或 HTML。请把表格另存为 CSV 或工作簿。</translation>
  </message>
  <message>
   <source>The table is empty.</source>
   <translation>表格是空的。</translation>
  </message>
  <message>
   <source>The table is empty, or a quote in its first row is never closed.</source>
   <translation>表格是空的，或者第一行中有引号没有闭合。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is not a number. Correct the cell, treat it as missing, or use the column as categories.</source>
   <translation>{column}列第 {row} 行：{cell}不是数值。请更正该单元格、将其视为缺失值，或把该列当作分类列。</translation>
  </message>
  <message>
   <source>Treat it as missing</source>
   <translation>视为缺失值</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is ambiguous, as its comma may mark decimals or thousands. Say which decimal mark the table uses.</source>
   <translation>{column}列第 {row} 行：{cell}有歧义，其中的逗号可能是小数点，也可能是千位分隔符。请指明表格使用哪种小数点。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is ambiguous, as its point may mark decimals or thousands. Say which decimal mark the table uses.</source>
   <translation>{column}列第 {row} 行：{cell}有歧义，其中的句点可能是小数点，也可能是千位分隔符。请指明表格使用哪种小数点。</translation>
  </message>
  <message>
   <source>It means {number}</source>
   <translation>它表示 {number}</translation>
  </message>
  <message>
   <source>{column} has cells such as {cells}, which may be labels or numbers. Say which.</source>
   <translation>{column}中有{cells}这样的单元格，可能是标签，也可能是数字。请指明。</translation>
  </message>
  <message>
   <source>They are labels</source>
   <translation>是标签</translation>
  </message>
  <message>
   <source>They are numbers</source>
   <translation>是数字</translation>
  </message>
  <message>
   <source>In {column}, “NA” may be a label like {others}, or may mean missing. Say which.</source>
   <translation>{column}中的“NA”可能是像{others}那样的标签，也可能表示缺失。请指明。</translation>
  </message>
  <message>
   <source>It is a label</source>
   <translation>是标签</translation>
  </message>
  <message>
   <source>compressed with bzip2</source>
   <translation>bzip2 压缩文件</translation>
  </message>
  <message>
   <source>compressed with xz</source>
   <translation>xz 压缩文件</translation>
  </message>
  <message>
   <source>compressed with Zstandard</source>
   <translation>Zstandard 压缩文件</translation>
  </message>
  <message>
   <source>a 7-Zip archive</source>
   <translation>7-Zip 压缩包</translation>
  </message>
  <message>
   <source>a RAR archive</source>
   <translation>RAR 压缩包</translation>
  </message>
  <message>
   <source>a tar archive</source>
   <translation>tar 归档</translation>
  </message>
  <message>
   <source>a PDF</source>
   <translation>一个 PDF 文件</translation>
  </message>
  <message>
   <source>a picture</source>
   <translation>一张图片</translation>
  </message>
  <message>
   <source>in R's own format</source>
   <translation>R 自有格式的文件</translation>
  </message>
  <message>
   <source>in Feather format</source>
   <translation>Feather 格式的文件</translation>
  </message>
  <message>
   <source>in HDF5 format</source>
   <translation>HDF5 格式的文件</translation>
  </message>
  <message>
   <source>a NumPy array</source>
   <translation>NumPy 数组</translation>
  </message>
  <message>
   <source>in MATLAB's format</source>
   <translation>MATLAB 格式的文件</translation>
  </message>
  <message>
   <source>a Python pickle</source>
   <translation>Python pickle 文件</translation>
  </message>
  <message>
   <source>an SQLite database</source>
   <translation>SQLite 数据库</translation>
  </message>
  <message>
   <source>an Access database</source>
   <translation>Access 数据库</translation>
  </message>
  <message>
   <source>in SPSS's portable format</source>
   <translation>SPSS 便携格式的文件</translation>
  </message>
  <message>
   <source>“{path}” is {kind}. lrviz reads delimited text such as CSV, workbooks, SPSS, Stata, SAS, ARFF and Parquet files, and one of those inside gzip or zip.</source>
   <translation>“{path}”是{kind}。lrviz 可读取 CSV 等分隔文本、工作簿、SPSS、Stata、SAS、ARFF 和 Parquet 文件，以及装在 gzip 或 zip 中的一个此类文件。</translation>
  </message>
  <message numerus="yes">
   <source>Skipped {n:,} lines above the data: {lines}.</source>
   <translation>
    <numerusform>已跳过数据上方的 {n:,} 行：{lines}。</numerusform>
   </translation>
  </message>
  <message>
   <source>No header was found, so the columns are named x1, x2 and so on.</source>
   <translation>未找到表头，因此各列依次命名为 x1、x2 等。</translation>
  </message>
  <message>
   <source>The first column has no name in the header, and was taken as row names.</source>
   <translation>第一列在表头中没有名称，已当作行名。</translation>
  </message>
  <message>
   <source>{what} takes {size:,.2f} GB, and the limit is {most:g} GB.</source>
   <translation>{what}有 {size:,.2f} GB，而上限为 {most:g} GB。</translation>
  </message>
  <message>
   <source>The table spans {count:,} rows, and the limit is {most:,}.</source>
   <translation>表格有 {count:,} 行，而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>The table spans {count:,} columns, and the limit is {most:,}.</source>
   <translation>表格有 {count:,} 列，而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>The table spans {count:,} cells, and the limit is {most:,}.</source>
   <translation>表格有 {count:,} 个单元格，而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>a Word document</source>
   <translation>Word 文档</translation>
  </message>
  <message>
   <source>a PowerPoint presentation</source>
   <translation>PowerPoint 演示文稿</translation>
  </message>
  <message>
   <source>in Apple Numbers' format</source>
   <translation>Apple Numbers 格式的文件</translation>
  </message>
  <message>
   <source>an archive inside an archive</source>
   <translation>压缩包中的压缩包</translation>
  </message>
  <message>
   <source>Unpacked, “{path}”</source>
   <translation>解压后的“{path}”</translation>
  </message>
  <message>
   <source>“{path}” holds {count:,} files, and not one table. {names}</source>
   <translation>“{path}”中有 {count:,} 个文件，而不是一张表。{names}</translation>
  </message>
  <message>
   <source>“{path}” cannot be unpacked: it is damaged, or has a password ({reason}).</source>
   <translation>无法解压“{path}”：文件已损坏或设有密码（{reason}）。</translation>
  </message>
  <message>
   <source>The file “{path}” does not exist.</source>
   <translation>文件“{path}”不存在。</translation>
  </message>
  <message>
   <source>The file “{path}” cannot be opened: {reason}.</source>
   <translation>无法打开文件“{path}”：{reason}。</translation>
  </message>
  <message>
   <source>“{path}” is a folder, not a file.</source>
   <translation>“{path}”是文件夹，不是文件。</translation>
  </message>
  <message>
   <source>“{path}” is a pipe or a device, not a file.</source>
   <translation>“{path}”是管道或设备，不是文件。</translation>
  </message>
  <message>
   <source>The file “{path}” is empty.</source>
   <translation>文件“{path}”是空的。</translation>
  </message>
  <message>
   <source>The file “{path}”</source>
   <translation>文件“{path}”</translation>
  </message>
  <message>
   <source>The rows to skip must be whole numbers from 1.</source>
   <translation>要跳过的行必须是从 1 开始的整数。</translation>
  </message>
  <message>
   <source>“{delimiter}” cannot be the delimiter. Give one ASCII character other than a quote, or one of the words tab and space.</source>
   <translation>“{delimiter}”不能作为分隔符。请给出引号以外的一个 ASCII 字符，或者 tab、space 这两个词之一。</translation>
  </message>
  <message>
   <source>The decimal mark must be “.” or “,”, not “{mark}”.</source>
   <translation>小数点必须是“.”或“,”，不能是“{mark}”。</translation>
  </message>
  <message>
   <source>“{encoding}” is not a known encoding. Common ones are utf-8, utf-16, cp1252, gbk and big5.</source>
   <translation>“{encoding}”不是已知的编码。常见的有 utf-8、utf-16、cp1252、gbk 和 big5。</translation>
  </message>
  <message>
   <source>Row {row} has fewer than {width} cells, and with spaces between cells there is no telling which is missing. Write NA in a gap, and put quotes around a name that holds a space.</source>
   <translation>第 {row} 行的单元格少于 {width} 个，而单元格之间以空格分隔，无法判断缺的是哪一个。请在空缺处写上 NA，并给含空格的名称加上引号。</translation>
  </message>
  <message>
   <source>A quote that opens in row {row} is never closed. Is the file cut short?</source>
   <translation>从第 {row} 行开始的引号没有闭合。文件是否被截断了？</translation>
  </message>
  <message>
   <source>The text cannot be split into cells. {reason}</source>
   <translation>无法把文本拆分为单元格。{reason}</translation>
  </message>
  <message>
   <source>Row {row} has more cells than the table has columns ({width}). Is the delimiter right? A cell that holds the delimiter needs quotes around it.</source>
   <translation>第 {row} 行的单元格数多于表格的列数（{width}）。分隔符是否正确？含有分隔符的单元格需要加上引号。</translation>
  </message>
  <message>
   <source>“{path}” is not a workbook, so it has no sheet “{sheet}”.</source>
   <translation>“{path}”不是工作簿，因此没有工作表“{sheet}”。</translation>
  </message>
  <message>
   <source>The text</source>
   <translation>这段文本</translation>
  </message>
  <message>
   <source>The file has changed since it was read. Open it again.</source>
   <translation>文件在读取之后已被更改。请重新打开。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: the formula has never been calculated, so it has no value. Open the workbook in a spreadsheet, recalculate it and save it.</source>
   <translation>{column}列第 {row} 行：该公式从未计算过，因此没有值。请在电子表格中打开工作簿，重新计算后保存。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is infinite. Correct the cell, or treat it as missing.</source>
   <translation>{column}列第 {row} 行：{cell}是无穷大。请更正该单元格，或将其视为缺失值。</translation>
  </message>
  <message>
   <source>The file is neither a workbook nor text in UTF-8, UTF-16, cp1252, GBK or Big5. If it is not binary, say which encoding it has.</source>
   <translation>该文件既不是工作簿，也不是 UTF-8、UTF-16、cp1252、GBK 或 Big5 编码的文本。如果它不是二进制文件，请指定其编码。</translation>
  </message>
  <message>
   <source>Part of the file is not text in the encoding {encoding}. It is damaged or binary, or it has another encoding: say which.</source>
   <translation>文件的一部分不是 {encoding} 编码的文本。它可能已损坏或是二进制文件；如果用的是其他编码，请指定。</translation>
  </message>
  <message>
   <source>A line is longer than the limit of {longest:,} characters. A table has one row a line, and at most {most:,} columns.</source>
   <translation>有一行文本超过了 {longest:,} 个字符的上限。表格的每一行应各占一行文本，且最多有 {most:,} 列。</translation>
  </message>
  <message>
   <source>The table is empty: there are no rows of data below its header.</source>
   <translation>表格是空的：表头下面没有数据行。</translation>
  </message>
  <message numerus="yes">
   <source>Skipped {n:,} lines below the data: {lines}.</source>
   <translation>
    <numerusform>已跳过数据下方的 {n:,} 行：{lines}。</numerusform>
   </translation>
  </message>
  <message>
   <source>Column {position} is also named {name}, so is now {renamed}.</source>
   <translation>第 {position} 列也叫{name}，已改名为{renamed}。</translation>
  </message>
  <message>
   <source>The percentages in {name} were read as fractions: 50% is 0.5.</source>
   <translation>{name}中的百分数已按小数读取：50% 即 0.5。</translation>
  </message>
  <message numerus="yes">
   <source>In {name}, merged {n:,} spellings with another that differs only in spaces or unseen characters.</source>
   <translation>
    <numerusform>在{name}中，有 {n:,} 种写法与另一种仅差空格或不可见字符，已合并。</numerusform>
   </translation>
  </message>
  <message>
   <source>In {name}, the cell in row {row} spans several lines. If it should not, look there for a stray quote.</source>
   <translation>在{name}中，第 {row} 行的单元格跨了多行。如果不应如此，请检查该处是否有多余的引号。</translation>
  </message>
  <message>
   <source>The file cannot be read as {format}: {reason}</source>
   <translation>无法按 {format} 格式读取该文件：{reason}</translation>
  </message>
  <message>
   <source>Parquet needs an optional package: pip install pyarrow</source>
   <translation>读取 Parquet 需要可选组件：pip install pyarrow</translation>
  </message>
  <message>
   <source>Unpacked, the table</source>
   <translation>解压后的表格</translation>
  </message>
  <message>
   <source>The sheet {name} is empty.</source>
   <translation>工作表{name}是空的。</translation>
  </message>
  <message>
   <source>Read the sheet {name}, one of {count}.</source>
   <translation>已读取工作表{name}（共 {count} 个工作表）。</translation>
  </message>
  <message>
   <source>A merged cell's value was given to each of its rows.</source>
   <translation>合并单元格的值已赋给它所跨的每一行。</translation>
  </message>
  <message>
   <source>The workbook has a password. Save a copy without one.</source>
   <translation>工作簿设有密码。请另存一份不带密码的副本。</translation>
  </message>
  <message>
   <source>The file cannot be read as a workbook. It is damaged, or spans more than the limit of {most:,} cells.</source>
   <translation>无法将该文件作为工作簿读取。文件已损坏，或其范围超过 {most:,} 个单元格的上限。</translation>
  </message>
  <message>
   <source>Unpacked, the workbook</source>
   <translation>解压后的工作簿</translation>
  </message>
  <message>
   <source>Rows that the sheet hides were read too: {count:,}.</source>
   <translation>工作表中隐藏的行也已读取：{count:,} 行。</translation>
  </message>
  <message>
   <source>Columns that the sheet hides were read too: {count:,}.</source>
   <translation>工作表中隐藏的列也已读取：{count:,} 列。</translation>
  </message>
  <message>
   <source>The workbook is empty.</source>
   <translation>工作簿是空的。</translation>
  </message>
  <message>
   <source>{name}: χ² {statistic:,.1f} on {df:,} df, p {p}</source>
   <translation>{name}：χ² {statistic:,.1f}，自由度 {df:,}，p {p}</translation>
  </message>
  <message>
   <source>{owner}: {text}</source>
   <translation>{owner}：{text}</translation>
  </message>
  <message>
   <source>Deviance</source>
   <translation>偏差</translation>
  </message>
  <message>
   <source>dispersion {dispersion:,.2f}</source>
   <translation>离散度 {dispersion:,.2f}</translation>
  </message>
  <message>
   <source>Most variance inflation:</source>
   <translation>方差膨胀最大的项：</translation>
  </message>
  <message>
   <source>A learning rate of {rate:g} is too large: steps overshoot, so the loss grows without limit.</source>
   <translation>学习率 {rate:g} 太大：每一步都越过了最优解，损失因此无限增大。</translation>
  </message>
  <message>
   <source>A learning rate of {rate:g} is too large: steps overshoot, so the loss jumps up and down.</source>
   <translation>学习率 {rate:g} 太大：每一步都越过了最优解，损失因此上下震荡。</translation>
  </message>
  <message>
   <source>After {steps:,} steps the loss is still {gap:.3g} above the best possible.</source>
   <translation>{steps:,} 步之后，损失仍比最优值高 {gap:.3g}。</translation>
  </message>
  <message>
   <source>Points were edited by hand.</source>
   <translation>数据点经过手动编辑。</translation>
  </message>
  <message>
   <source>“{target}” has {count} classes, and the window draws at most {most}. Choose among them.</source>
   <translation>“{target}”有 {count} 个类别，而窗口最多绘制 {most} 个。请从中挑选。</translation>
  </message>
  <message>
   <source>Up to {most} runs can be pinned. Unpin one first.</source>
   <translation>最多可以固定 {most} 次训练。请先取消固定其中一次。</translation>
  </message>
  <message>
   <source>To choose the penalty, cross-validation needs two training cases of each class.</source>
   <translation>要用交叉验证选择惩罚，每个类别至少需要两个训练个案。</translation>
  </message>
  <message>
   <source>Reference levels are for a table.</source>
   <translation>参照水平只适用于表格。</translation>
  </message>
  <message>
   <source>A positive class is for the two-class models; {model} treats all alike.</source>
   <translation>正类只用于二分类模型；{model} 对所有类别一视同仁。</translation>
  </message>
  <message>
   <source>Without row {number} a class would have no rows.</source>
   <translation>去掉第 {number} 行后，有一个类别就没有行了。</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>宽度</translation>
  </message>
  <message>
   <source>In pixels, at scale 1</source>
   <translation>缩放为 1 时的像素数</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>高度</translation>
  </message>
  <message>
   <source>Scale</source>
   <translation>缩放</translation>
  </message>
  <message>
   <source>Enlarges everything alike; 2 suits print</source>
   <translation>等比例放大所有内容；2 适合打印</translation>
  </message>
  <message>
   <source>Frames</source>
   <translation>帧数</translation>
  </message>
  <message>
   <source>The length of an animation, at 20 a second</source>
   <translation>动画的长度，每秒 20 帧</translation>
  </message>
  <message>
   <source>An animation may have {most:,} pixels over all its frames.</source>
   <translation>动画各帧的像素总数不能超过 {most:,}。</translation>
  </message>
  <message>
   <source>A feature cannot be held at {value}.</source>
   <translation>特征不能固定为 {value}。</translation>
  </message>
  <message>
   <source>converged</source>
   <translation>已收敛</translation>
  </message>
  <message>
   <source>step limit</source>
   <translation>已达步数上限</translation>
  </message>
  <message>
   <source>history full</source>
   <translation>历史记录已满</translation>
  </message>
  <message>
   <source>diverged</source>
   <translation>已发散</translation>
  </message>
  <message>
   <source>stopped</source>
   <translation>已停止</translation>
  </message>
  <message>
   <source>{text} cannot be worked out. It may have numbers, facts in braces, + - * / ^, comparisons, and, or, not, abs, exp, ln, min and max.</source>
   <translation>无法计算 {text}。其中可以有数字、花括号里的量、+ - * / ^、比较，以及 and、or、not、abs、exp、ln、min 和 max。</translation>
  </message>
  <message>
   <source>the number of training rows</source>
   <translation>训练行数</translation>
  </message>
  <message>
   <source>rows of a class</source>
   <translation>某一类别的行数</translation>
  </message>
  <message>
   <source>coefficients in the model</source>
   <translation>模型的系数个数</translation>
  </message>
  <message>
   <source>learning rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <source>a learning rate that cannot overshoot</source>
   <translation>不会越过谷底的学习率</translation>
  </message>
  <message>
   <source>steps in the whole run</source>
   <translation>整次训练的步数</translation>
  </message>
  <message>
   <source>loss at the cursor</source>
   <translation>当前步的损失</translation>
  </message>
  <message>
   <source>loss on the held-out rows</source>
   <translation>留出行上的损失</translation>
  </message>
  <message>
   <source>loss at the end of the run</source>
   <translation>训练结束时的损失</translation>
  </message>
  <message>
   <source>loss of the exact fit</source>
   <translation>精确拟合的损失</translation>
  </message>
  <message>
   <source>log-likelihood at the cursor</source>
   <translation>当前步的对数似然</translation>
  </message>
  <message>
   <source>log-likelihood of the exact fit</source>
   <translation>精确拟合的对数似然</translation>
  </message>
  <message>
   <source>a coefficient at the cursor</source>
   <translation>当前步的某个系数</translation>
  </message>
  <message>
   <source>an odds ratio at the cursor</source>
   <translation>当前步的某个几率比</translation>
  </message>
  <message>
   <source>low end of the exact fit's 95% interval</source>
   <translation>精确拟合 95% 置信区间的下限</translation>
  </message>
  <message>
   <source>high end of the exact fit's 95% interval</source>
   <translation>精确拟合 95% 置信区间的上限</translation>
  </message>
  <message>
   <source>a coefficient that made the data</source>
   <translation>生成数据所用的某个系数</translation>
  </message>
  <message>
   <source>where the curve meets the threshold</source>
   <translation>曲线与阈值的交点</translation>
  </message>
  <message>
   <source>rows with a score outside 0 to 1</source>
   <translation>得分在 0 到 1 之外的行数</translation>
  </message>
  <message>
   <source>threshold</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>accuracy</source>
   <translation>准确率</translation>
  </message>
  <message>
   <source>accuracy on the held-out rows</source>
   <translation>留出行上的准确率</translation>
  </message>
  <message>
   <source>misclassified rows</source>
   <translation>分类错误的行数</translation>
  </message>
  <message>
   <source>undecided rows</source>
   <translation>未判定的行数</translation>
  </message>
  <message>
   <source>precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <source>recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <source>rows wrongly called positive</source>
   <translation>误报的行数</translation>
  </message>
  <message>
   <source>rows wrongly called negative</source>
   <translation>漏报的行数</translation>
  </message>
  <message>
   <source>total cost</source>
   <translation>总代价</translation>
  </message>
  <message>
   <source>lowest cost of any threshold</source>
   <translation>所有阈值中的最低代价</translation>
  </message>
  <message>
   <source>threshold with the lowest cost</source>
   <translation>代价最低的阈值</translation>
  </message>
  <message>
   <source>area under the ROC curve</source>
   <translation>ROC 曲线下面积</translation>
  </message>
  <message>
   <source>rows on which the two models disagree</source>
   <translation>两个模型判断不一致的行数</translation>
  </message>
  <message>
   <source>1 if the run converges, or else 0</source>
   <translation>训练收敛则为 1，否则为 0</translation>
  </message>
  <message>
   <source>lowest cost with a recall of at least so many percent</source>
   <translation>召回率不低于给定百分数时的最低代价</translation>
  </message>
  <message>
   <source>a term's mean</source>
   <translation>某一项的均值</translation>
  </message>
  <message>
   <source>a term's standard deviation</source>
   <translation>某一项的标准差</translation>
  </message>
  <message>
   <source>a term's value in the selected row</source>
   <translation>所选行中某一项的值</translation>
  </message>
  <message>
   <source>the selected row's label</source>
   <translation>所选行的标签</translation>
  </message>
  <message>
   <source>the selected row's score</source>
   <translation>所选行的得分</translation>
  </message>
  <message>
   <source>the selected row's probability</source>
   <translation>所选行的概率</translation>
  </message>
  <message>
   <source>terms whose coefficient is not 0</source>
   <translation>系数不为 0 的项数</translation>
  </message>
  <message>
   <source>cross-validated loss</source>
   <translation>交叉验证损失</translation>
  </message>
  <message>
   <source>This scene has no number for {asked}.</source>
   <translation>本场景算不出 {asked}。</translation>
  </message>
  <message>
   <source>{typed} is no number. Did you mean {near}?</source>
   <translation>{typed} 不是可用的量。是不是想写 {near}？</translation>
  </message>
  <message>
   <source>{typed} is no number.</source>
   <translation>{typed} 不是可用的量。</translation>
  </message>
  <message>
   <source>An exercise may have {options} options, and each of its texts {text} characters.</source>
   <translation>一道练习最多 {options} 个选项，每段文字最多 {text} 个字符。</translation>
  </message>
  <message>
   <source>A scene's title may have {title} characters, and its texts {text:,} together.</source>
   <translation>场景标题最多 {title} 个字符，说明文字合计最多 {text:,} 个字符。</translation>
  </message>
  <message>
   <source>A beat may have {text:,} characters.</source>
   <translation>一个分步最多 {text:,} 个字符。</translation>
  </message>
  <message>
   <source>A scene may have {most} beats.</source>
   <translation>一个场景最多 {most} 个分步。</translation>
  </message>
  <message>
   <source>A lesson may have {most} scenes.</source>
   <translation>一课最多可有 {most} 个场景。</translation>
  </message>
  <message>
   <source>lesson</source>
   <translation>课程文件</translation>
  </message>
  <message>
   <source>“{typed}” is not a number.</source>
   <translation>“{typed}”不是数字。</translation>
  </message>
  <message>
   <source>Too high.</source>
   <translation>偏大了。</translation>
  </message>
  <message>
   <source>Too low.</source>
   <translation>偏小了。</translation>
  </message>
  <message>
   <source>Draw a line on the plane first.</source>
   <translation>请先在平面上画一条线。</translation>
  </message>
  <message>
   <source>The fit puts {share:.0%} of the points on the other side of your line.</source>
   <translation>有 {share:.0%} 的点，拟合把它们分在了你这条线的另一侧。</translation>
  </message>
  <message>
   <source>No option is right.</source>
   <translation>没有一个选项是对的。</translation>
  </message>
  <message>
   <source>The answer is not a number.</source>
   <translation>答案不是一个数。</translation>
  </message>
  <message>
   <source>A sketch needs two features and two classes.</source>
   <translation>画线题需要两个特征和两个类别。</translation>
  </message>
  <message>
   <source>The goal is met from the start.</source>
   <translation>目标一开始就已达成。</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;Run</source>
   <translation>训练(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Quit</source>
   <translation>退出(&amp;Q)</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <source>&amp;Course</source>
   <translation>课程(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <source>&amp;Glossary</source>
   <translation>术语表(&amp;G)</translation>
  </message>
  <message>
   <source>&amp;Keyboard shortcuts</source>
   <translation>键盘快捷键(&amp;K)</translation>
  </message>
  <message>
   <source>No files yet</source>
   <translation>还没有文件</translation>
  </message>
  <message>
   <source>&amp;Open…</source>
   <translation>打开(&amp;O)…</translation>
  </message>
  <message>
   <source>Open &amp;recent</source>
   <translation>最近打开(&amp;R)</translation>
  </message>
  <message>
   <source>S&amp;amples</source>
   <translation>示例数据(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Paste cells</source>
   <translation>粘贴单元格(&amp;P)</translation>
  </message>
  <message>
   <source>Choose &amp;columns…</source>
   <translation>选择列(&amp;C)…</translation>
  </message>
  <message>
   <source>&amp;Save</source>
   <translation>保存(&amp;S)</translation>
  </message>
  <message>
   <source>Save as…</source>
   <translation>另存为…</translation>
  </message>
  <message>
   <source>&amp;Export…</source>
   <translation>导出(&amp;E)…</translation>
  </message>
  <message>
   <source>Score a &amp;file…</source>
   <translation>对文件做预测(&amp;F)…</translation>
  </message>
  <message>
   <source>&amp;Undo</source>
   <translation>撤销(&amp;U)</translation>
  </message>
  <message>
   <source>&amp;Redo</source>
   <translation>重做(&amp;R)</translation>
  </message>
  <message>
   <source>{tool} points</source>
   <translation>数据点：{tool}</translation>
  </message>
  <message>
   <source>Erase &amp;all points</source>
   <translation>擦除所有点(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Size points</source>
   <translation>点的大小(&amp;S)</translation>
  </message>
  <message>
   <source>Pin this run</source>
   <translation>固定本次训练</translation>
  </message>
  <message>
   <source>Show &amp;all the points</source>
   <translation>显示所有点(&amp;A)</translation>
  </message>
  <message>
   <source>As the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <source>Larger text</source>
   <translation>放大文字</translation>
  </message>
  <message>
   <source>Smaller text</source>
   <translation>缩小文字</translation>
  </message>
  <message>
   <source>Usual text size</source>
   <translation>默认文字大小</translation>
  </message>
  <message>
   <source>&amp;Theme</source>
   <translation>主题(&amp;T)</translation>
  </message>
  <message>
   <source>&amp;Language</source>
   <translation>语言 / Language(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Save my answers…</source>
   <translation>保存我的答案(&amp;S)…</translation>
  </message>
  <message>
   <source>Start a&amp;fresh…</source>
   <translation>重新开始(&amp;F)…</translation>
  </message>
  <message>
   <source>&amp;Edit this lesson…</source>
   <translation>编辑本课(&amp;E)…</translation>
  </message>
  <message>
   <source>&amp;Handout</source>
   <translation>讲义(&amp;H)</translation>
  </message>
  <message>
   <source>&amp;Leave the lesson</source>
   <translation>退出本课(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Open a lesson…</source>
   <translation>打开课程文件(&amp;O)…</translation>
  </message>
  <message>
   <source>&amp;Write a lesson…</source>
   <translation>编写一课(&amp;W)…</translation>
  </message>
  <message>
   <source>&amp;Add the current state as a scene</source>
   <translation>将当前状态添加为场景(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Present</source>
   <translation>演示(&amp;P)</translation>
  </message>
  <message>
   <source>In a lesson</source>
   <translation>课程中</translation>
  </message>
  <message>
   <source>The view “{name}” does not suit this model.</source>
   <translation>“{name}”视图不适用于这个模型。</translation>
  </message>
  <message>
   <source>New to logistic regression? The Course menu has short lessons to click through.</source>
   <translation>初学逻辑回归？“课程”菜单里有可以边点边学的短课。</translation>
  </message>
  <message>
   <source>Start the course</source>
   <translation>开始课程</translation>
  </message>
  <message>
   <source>There is no model to export yet.</source>
   <translation>还没有可导出的模型。</translation>
  </message>
  <message>
   <source>Something went wrong inside lrviz: {fault}</source>
   <translation>lrviz 内部出错：{fault}</translation>
  </message>
  <message>
   <source>Samples</source>
   <translation>示例数据</translation>
  </message>
  <message>
   <source>Real data sets that come with lrviz</source>
   <translation>lrviz 自带的真实数据集</translation>
  </message>
  <message>
   <source>Keep this one, to compare the next with</source>
   <translation>保留当前这个，用来和下一个比较</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <source>Open a table of your own; or drop it here, or paste cells</source>
   <translation>打开你自己的表格；也可以拖放到这里，或粘贴单元格</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <source>The model, the data, a picture or an animation</source>
   <translation>模型、数据、图片或动画</translation>
  </message>
  <message>
   <source>Pin run</source>
   <translation>固定训练</translation>
  </message>
  <message>
   <source>Pin model</source>
   <translation>固定模型</translation>
  </message>
  <message>
   <source>2  Model</source>
   <translation>2  模型</translation>
  </message>
  <message>
   <source>3  Training</source>
   <translation>3  训练</translation>
  </message>
  <message>
   <source>Choose the terms one by one</source>
   <translation>逐个选择各项</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Cannot make {folder}: {reason}.</source>
   <translation>无法创建 {folder}：{reason}。</translation>
  </message>
  <message>
   <source>Points that you had edited were replaced by other data</source>
   <translation>你编辑过的点被其他数据替换了</translation>
  </message>
  <message>
   <source>{name} has changed on disk since it was opened or saved here. Replacing it loses those changes.</source>
   <translation>自上次在此打开或保存后，磁盘上的 {name} 已被更改。替换它会丢失那些更改。</translation>
  </message>
  <message>
   <source>Replace it</source>
   <translation>替换</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Opening {name}</source>
   <translation>正在打开 {name}</translation>
  </message>
  <message>
   <source>{loss}, last autosaved {when}.</source>
   <translation>{loss}，最近一次自动保存于 {when}。</translation>
  </message>
  <message>
   <source>Recover</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>丢弃</translation>
  </message>
  <message>
   <source>Recovering</source>
   <translation>正在恢复</translation>
  </message>
  <message>
   <source>Your work is not being autosaved. {why}</source>
   <translation>你的工作未能自动保存。{why}</translation>
  </message>
  <message>
   <source>Save the experiment</source>
   <translation>保存实验</translation>
  </message>
  <message>
   <source>Save this experiment first?</source>
   <translation>要先保存此实验吗？</translation>
  </message>
  <message>
   <source>lrviz ended with unsaved work</source>
   <translation>lrviz 退出时有未保存的工作</translation>
  </message>
  <message>
   <source>θ of {name}</source>
   <translation>{name} 的 θ</translation>
  </message>
  <message>
   <source>loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <source>What to export</source>
   <translation>导出内容</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <source>Put it on the clipboard; a table pastes into a spreadsheet</source>
   <translation>复制到剪贴板；表格可粘贴到电子表格中</translation>
  </message>
  <message>
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <source>Write it to a file</source>
   <translation>写入文件</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>The exact fit</source>
   <translation>精确拟合</translation>
  </message>
  <message>
   <source>Where the exact solver stopped</source>
   <translation>精确求解器停止之处</translation>
  </message>
  <message>
   <source>Export that, and not the step on show</source>
   <translation>导出该结果，而非当前显示的这一步</translation>
  </message>
  <message>
   <source>Which of the two models</source>
   <translation>选择两个模型中的哪一个</translation>
  </message>
  <message>
   <source>Database</source>
   <translation>数据库</translation>
  </message>
  <message>
   <source>What the query is to run in</source>
   <translation>查询要在哪种数据库中运行</translation>
  </message>
  <message>
   <source>View</source>
   <translation>视图</translation>
  </message>
  <message>
   <source>What the picture shows</source>
   <translation>图片显示的内容</translation>
  </message>
  <message>
   <source>The whole layout</source>
   <translation>整个布局</translation>
  </message>
  <message>
   <source>Preparing</source>
   <translation>正在准备</translation>
  </message>
  <message>
   <source>This is step {step:,} of the run, and not the exact fit: its loss is {gap:.3g} above the optimum.</source>
   <translation>这是训练的第 {step:,} 步，并非精确拟合：其损失比最优解高 {gap:.3g}。</translation>
  </message>
  <message>
   <source>Use the exact fit</source>
   <translation>使用精确拟合</translation>
  </message>
  <message>
   <source>This is step {step:,} of the run.</source>
   <translation>这是训练的第 {step:,} 步。</translation>
  </message>
  <message>
   <source>Drawing the pictures</source>
   <translation>正在绘图</translation>
  </message>
  <message>
   <source>Copied.</source>
   <translation>已复制。</translation>
  </message>
  <message>
   <source>{name} is the table that the data came from. Choose another name.</source>
   <translation>{name} 是数据的来源表格。请另选一个名称。</translation>
  </message>
  <message>
   <source>Training the model</source>
   <translation>正在训练模型</translation>
  </message>
  <message>
   <source>Drawing the frames</source>
   <translation>正在绘制各帧</translation>
  </message>
  <message>
   <source>Encoding the frames</source>
   <translation>正在编码各帧</translation>
  </message>
  <message>
   <source>The paper's table (HTML)</source>
   <translation>论文表格（HTML）</translation>
  </message>
  <message>
   <source>The paper's table (Markdown)</source>
   <translation>论文表格（Markdown）</translation>
  </message>
  <message>
   <source>The paper's table (LaTeX)</source>
   <translation>论文表格（LaTeX）</translation>
  </message>
  <message>
   <source>The paper's table (CSV)</source>
   <translation>论文表格（CSV）</translation>
  </message>
  <message>
   <source>Report (HTML)</source>
   <translation>报告（HTML）</translation>
  </message>
  <message>
   <source>Report (PDF)</source>
   <translation>报告（PDF）</translation>
  </message>
  <message>
   <source>Covariance matrix (CSV)</source>
   <translation>协方差矩阵（CSV）</translation>
  </message>
  <message>
   <source>Data with predictions (CSV)</source>
   <translation>数据及预测（CSV）</translation>
  </message>
  <message>
   <source>Training history (CSV)</source>
   <translation>训练历史（CSV）</translation>
  </message>
  <message>
   <source>Picture (PNG)</source>
   <translation>图片（PNG）</translation>
  </message>
  <message>
   <source>Vector picture (SVG)</source>
   <translation>矢量图（SVG）</translation>
  </message>
  <message>
   <source>Vector picture (PDF)</source>
   <translation>矢量图（PDF）</translation>
  </message>
  <message>
   <source>Animation (GIF)</source>
   <translation>动画（GIF）</translation>
  </message>
  <message>
   <source>Video (MP4)</source>
   <translation>视频（MP4）</translation>
  </message>
  <message>
   <source>The model is still being solved. Try again in a moment.</source>
   <translation>模型仍在求解，请稍后再试。</translation>
  </message>
  <message>
   <source>The whole layout needs {wide} × {high}. Choose one view, or a smaller scale.</source>
   <translation>完整布局需要 {wide} × {high}。请只选一个视图，或减小缩放比例。</translation>
  </message>
  <message>
   <source>rows edited by hand</source>
   <translation>数据行经手动编辑</translation>
  </message>
  <message>
   <source>Score a file</source>
   <translation>对文件做预测</translation>
  </message>
  <message>
   <source>Scoring {name}</source>
   <translation>正在对 {name} 做预测</translation>
  </message>
  <message>
   <source>Save the predictions</source>
   <translation>保存预测</translation>
  </message>
  <message>
   <source>Saved {path}.</source>
   <translation>已保存 {path}。</translation>
  </message>
  <message>
   <source>Open {name}</source>
   <translation>打开 {name}</translation>
  </message>
  <message>
   <source>The table's first rows</source>
   <translation>表格的前几行</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>目标列</translation>
  </message>
  <message>
   <source>The column of classes to predict</source>
   <translation>要预测的类别所在的列</translation>
  </message>
  <message>
   <source>Positive class</source>
   <translation>正类</translation>
  </message>
  <message>
   <source>The class whose probability the model gives</source>
   <translation>模型给出其概率的那个类别</translation>
  </message>
  <message>
   <source>cases</source>
   <translation>个案</translation>
  </message>
  <message>
   <source>Features</source>
   <translation>特征</translation>
  </message>
  <message>
   <source>kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>as categories</source>
   <translation>视为类别</translation>
  </message>
  <message>
   <source>A row is</source>
   <translation>每行是</translation>
  </message>
  <message>
   <source>Positive</source>
   <translation>正类</translation>
  </message>
  <message>
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>Use every column of numbers or categories</source>
   <translation>使用所有数值列和分类列</translation>
  </message>
  <message>
   <source>Untick every feature</source>
   <translation>取消勾选所有特征</translation>
  </message>
  <message>
   <source>With more than two, the plane is a slice.</source>
   <translation>多于两个时，平面是一个切片。</translation>
  </message>
  <message>
   <source>Use these rows and columns</source>
   <translation>使用这些行和列</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Reading {name}</source>
   <translation>正在读取 {name}</translation>
  </message>
  <message>
   <source>none: fit all the classes</source>
   <translation>无：拟合所有类别</translation>
  </message>
  <message>
   <source>{name}, against the rest</source>
   <translation>{name}，对其余</translation>
  </message>
  <message numerus="yes">
   <source>{n:,} features</source>
   <translation>
    <numerusform>{n:,} 个特征</numerusform>
   </translation>
  </message>
  <message>
   <source>{text}; {count:,} cases</source>
   <translation>{text}；{count:,} 个个案</translation>
  </message>
  <message>
   <source>{used:,} of {total} used, {dropped:,} dropped; {features}</source>
   <translation>共 {total}，使用 {used:,} 行，丢弃 {dropped:,} 行；{features}</translation>
  </message>
  <message>
   <source>Keep the {count} largest</source>
   <translation>保留最大的 {count} 个</translation>
  </message>
  <message>
   <source>The window draws at most {count} classes. Untick some.</source>
   <translation>窗口最多绘制 {count} 个类别。请取消勾选一些。</translation>
  </message>
  <message>
   <source>Tables and experiments ({patterns})</source>
   <translation>表格和实验 ({patterns})</translation>
  </message>
  <message>
   <source>All files (*)</source>
   <translation>所有文件 (*)</translation>
  </message>
  <message>
   <source>There are no cells to paste. Copy some from a spreadsheet first.</source>
   <translation>没有可粘贴的单元格。请先从电子表格中复制。</translation>
  </message>
  <message>
   <source>Preparing {name}</source>
   <translation>正在准备 {name}</translation>
  </message>
  <message>
   <source>Add an L2 penalty</source>
   <translation>添加 L2 惩罚</translation>
  </message>
  <message>
   <source>Choose classes…</source>
   <translation>选择类别…</translation>
  </message>
  <message>
   <source>Choose columns…</source>
   <translation>选择列…</translation>
  </message>
  <message>
   <source>Reading options…</source>
   <translation>读取选项…</translation>
  </message>
  <message>
   <source>Could not open {name}. {why}</source>
   <translation>无法打开 {name}。{why}</translation>
  </message>
  <message>
   <source>(missing)</source>
   <translation>（缺失）</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <source>Delimiter</source>
   <translation>分隔符</translation>
  </message>
  <message>
   <source>comma</source>
   <translation>逗号</translation>
  </message>
  <message>
   <source>semicolon</source>
   <translation>分号</translation>
  </message>
  <message>
   <source>tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>bar</source>
   <translation>竖线</translation>
  </message>
  <message>
   <source>spaces</source>
   <translation>空格</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <translation>小数点</translation>
  </message>
  <message>
   <source>point</source>
   <translation>句点</translation>
  </message>
  <message>
   <source>First row</source>
   <translation>首行</translation>
  </message>
  <message>
   <source>names</source>
   <translation>列名</translation>
  </message>
  <message>
   <source>data</source>
   <translation>数据</translation>
  </message>
  <message>
   <source>Labels</source>
   <translation>标签</translation>
  </message>
  <message>
   <source>as typed</source>
   <translation>按原样</translation>
  </message>
  <message>
   <source>merged</source>
   <translation>合并</translation>
  </message>
  <message>
   <source>{option}: worked out from the table unless you choose</source>
   <translation>{option}：若不指定，则根据表格推断</translation>
  </message>
  <message>
   <source>Skip rows</source>
   <translation>跳过的行</translation>
  </message>
  <message>
   <source>Rows that hold no data, by their numbers</source>
   <translation>不含数据的行的行号</translation>
  </message>
  <message>
   <source>automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>{value} (found)</source>
   <translation>{value}（自动）</translation>
  </message>
  <message>
   <source>one case</source>
   <translation>一个个案</translation>
  </message>
  <message>
   <source>counted or weighted by</source>
   <translation>计数或权重在</translation>
  </message>
  <message>
   <source>successes out of</source>
   <translation>成功数，总数在</translation>
  </message>
  <message>
   <source>successes against</source>
   <translation>成功数，失败数在</translation>
  </message>
  <message>
   <source>a survey's, weighted by</source>
   <translation>调查样本，权重为</translation>
  </message>
  <message>
   <source>Whole weights count cases, and others are sampling weights. With trials or failures, the target holds the successes</source>
   <translation>整数权重表示个案数，其他为抽样权重。指定试验次数或失败次数时，目标列是成功次数</translation>
  </message>
  <message>
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>The column of counts, weights, trials or failures</source>
   <translation>计数、权重、试验次数或失败次数所在的列</translation>
  </message>
  <message>
   <source>The data's units: θ ÷ its term's SD, then the powers multiplied out</source>
   <translation>换回数据单位：θ ÷ 该项的标准差，再展开各次幂</translation>
  </message>
  <message>
   <source>÷ SD {sd}</source>
   <translation>÷ 标准差 {sd}</translation>
  </message>
  <message>
   <source>− Σ slope × mean</source>
   <translation>− Σ 斜率 × 均值</translation>
  </message>
  <message>
   <source>In data units,  {worked}</source>
   <translation>换回数据单位，{worked}</translation>
  </message>
  <message>
   <source>;   </source>
   <translation>；　</translation>
  </message>
  <message>
   <source>{kept:,} of {count:,} terms kept</source>
   <translation>{count:,} 项中保留了 {kept:,} 项</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <source>High contrast</source>
   <translation>高对比度</translation>
  </message>
  <message>
   <source>High contrast, dark</source>
   <translation>高对比度（深色）</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Cancelled. This is the last model that was ready.</source>
   <translation>已取消。这是上一个已就绪的模型。</translation>
  </message>
  <message>
   <source>New data replaced the points that you edited.</source>
   <translation>新数据替换了你编辑过的点。</translation>
  </message>
  <message>
   <source>Training…</source>
   <translation>正在训练…</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Generating the points</source>
   <translation>正在生成数据点</translation>
  </message>
  <message>
   <source>Paint {name}</source>
   <translation>绘制 {name}</translation>
  </message>
  <message>
   <source>Go on without</source>
   <translation>去掉后继续</translation>
  </message>
  <message>
   <source>The canvas is empty. A model needs some of every class.</source>
   <translation>画布是空的。模型需要每个类别都有点。</translation>
  </message>
  <message numerus="yes">
   <source>{names} have no points. A model needs some of every class.</source>
   <translation>
    <numerusform>{names}都没有点。模型需要每个类别都有点。</numerusform>
   </translation>
  </message>
  <message>
   <source>Use a rate of {rate:g}</source>
   <translation>使用学习率 {rate:g}</translation>
  </message>
  <message>
   <source>Use Firth's correction</source>
   <translation>使用 Firth 校正</translation>
  </message>
  <message>
   <source>Use Newton's method</source>
   <translation>使用牛顿法</translation>
  </message>
  <message>
   <source>Leave them out</source>
   <translation>排除它们</translation>
  </message>
  <message>
   <source>Remove from the features</source>
   <translation>从特征中移除</translation>
  </message>
  <message>
   <source>Lower the degree</source>
   <translation>降低次数</translation>
  </message>
  <message>
   <source>Tools for points</source>
   <translation>数据点工具</translation>
  </message>
  <message>
   <source>Penalty</source>
   <translation>惩罚</translation>
  </message>
  <message>
   <source>Baseline</source>
   <translation>基准</translation>
  </message>
  <message>
   <source>Show where they disagree</source>
   <translation>显示二者不一致之处</translation>
  </message>
  <message>
   <source>L2 (ridge)</source>
   <translation>L2（岭回归）</translation>
  </message>
  <message>
   <source>L1 (lasso)</source>
   <translation>L1（Lasso）</translation>
  </message>
  <message>
   <source>L1 and L2</source>
   <translation>L1 和 L2</translation>
  </message>
  <message>
   <source>L2, by cross-validation</source>
   <translation>L2，由交叉验证选定</translation>
  </message>
  <message>
   <source>L1, by cross-validation</source>
   <translation>L1，由交叉验证选定</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>下一个</translation>
  </message>
  <message>
   <source>Draw everything that is random afresh</source>
   <translation>重新抽取所有随机内容</translation>
  </message>
  <message>
   <source>The class that the others are compared with</source>
   <translation>用作比较基准的类别</translation>
  </message>
  <message>
   <source>A penalty keeps coefficients small, and finite where the classes separate</source>
   <translation>惩罚使系数保持较小，并在类别分离时保持有限</translation>
  </message>
  <message>
   <source>{count} folds</source>
   <translation>{count} 折</translation>
  </message>
  <message>
   <source>No</source>
   <translation>不验证</translation>
  </message>
  <message>
   <source>Highlight where the two models predict different classes</source>
   <translation>突出显示两个模型预测不同类别的区域</translation>
  </message>
  <message>
   <source>1  Data</source>
   <translation>1  数据</translation>
  </message>
  <message>
   <source>{name}. {help}.</source>
   <translation>{name}。{help}。</translation>
  </message>
  <message>
   <source>synthetic</source>
   <translation>合成</translation>
  </message>
  <message>
   <source>edited</source>
   <translation>已编辑</translation>
  </message>
  <message>
   <source>True probit coefficients: {values}</source>
   <translation>真实的 Probit 系数：{values}</translation>
  </message>
  <message>
   <source>Watch it learn</source>
   <translation>看它学习</translation>
  </message>
  <message>
   <source>The run of an optimiser, step by step</source>
   <translation>优化器一步步的训练过程</translation>
  </message>
  <message>
   <source>Read the model</source>
   <translation>解读模型</translation>
  </message>
  <message>
   <source>The exact fit: its terms, odds ratios and checks</source>
   <translation>精确拟合：各项、几率比和检查</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>播放或暂停</translation>
  </message>
  <message>
   <source>Step forward</source>
   <translation>前进一步</translation>
  </message>
  <message>
   <source>Step back</source>
   <translation>后退一步</translation>
  </message>
  <message>
   <source>Restart</source>
   <translation>从头开始</translation>
  </message>
  <message>
   <source>Solve</source>
   <translation>求解</translation>
  </message>
  <message>
   <source>Stop training</source>
   <translation>停止训练</translation>
  </message>
  <message>
   <source>full stop</source>
   <translation>句点键</translation>
  </message>
  <message>
   <source>Keyboard shortcuts</source>
   <translation>键盘快捷键</translation>
  </message>
  <message>
   <source>Models</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Fit all on their common rows</source>
   <translation>都在共有的行上拟合</translation>
  </message>
  <message>
   <source>Models can be compared only on the same rows. This drops those that any of them lacks a cell for</source>
   <translation>模型只能在相同的行上比较。这会丢弃任一模型缺少单元格的行</translation>
  </message>
  <message>
   <source>working it out…</source>
   <translation>正在计算…</translation>
  </message>
  <message>
   <source>The lower the better: the misfit, plus a charge for each coefficient. BIC charges more</source>
   <translation>越低越好：失拟程度，加上对每个系数的罚分。BIC 的罚分更重</translation>
  </message>
  <message>
   <source>Unpin: {name}</source>
   <translation>取消固定：{name}</translation>
  </message>
  <message>
   <source>; </source>
   <translation>；</translation>
  </message>
  <message>
   <source>the same</source>
   <translation>相同</translation>
  </message>
  <message>
   <source>this model</source>
   <translation>当前模型</translation>
  </message>
  <message>
   <source>{penalty} {strength:.3g} was chosen</source>
   <translation>选定 {penalty} 为 {strength:.3g}</translation>
  </message>
  <message>
   <source>on other rows ({rows:,}, not {now:,}), so not compared</source>
   <translation>所用的行不同（{rows:,} 行，而非 {now:,} 行），不作比较</translation>
  </message>
  <message>
   <source>against this</source>
   <translation>与当前模型比</translation>
  </message>
  <message>
   <source>cross-validated AUC</source>
   <translation>交叉验证 AUC</translation>
  </message>
  <message>
   <source>log-loss</source>
   <translation>对数损失</translation>
  </message>
  <message>
   <source>Brier score</source>
   <translation>Brier 分数</translation>
  </message>
  <message>
   <source>{auc} ({gap} on this one's, p {p})</source>
   <translation>{auc}（与当前模型相比 {gap}，p {p}）</translation>
  </message>
  <message>
   <source>Pinned runs</source>
   <translation>已固定的训练</translation>
  </message>
  <message>
   <source>Replay by passes over the data</source>
   <translation>按遍历数据的轮数回放</translation>
  </message>
  <message>
   <source>Line the runs up by the rows that they have seen, and not by their steps</source>
   <translation>按已见过的行数而非步数对齐各次训练</translation>
  </message>
  <message>
   <source>vs {level}</source>
   <translation>对比 {level}</translation>
  </message>
  <message>
   <source>0 or 1</source>
   <translation>0 或 1</translation>
  </message>
  <message>
   <source>log</source>
   <translation>对数</translation>
  </message>
  <message>
   <source>root</source>
   <translation>平方根</translation>
  </message>
  <message>
   <source>powers to {size}</source>
   <translation>至 {size} 次幂</translation>
  </message>
  <message>
   <source>spline, {size} df</source>
   <translation>样条，自由度 {size}</translation>
  </message>
  <message>
   <source>line</source>
   <translation>直线</translation>
  </message>
  <message>
   <source>against {level}</source>
   <translation>参照 {level}</translation>
  </message>
  <message>
   <source>logarithm: {term}</source>
   <translation>对数：{term}</translation>
  </message>
  <message>
   <source>square root</source>
   <translation>平方根</translation>
  </message>
  <message>
   <source>categories</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Columns…</source>
   <translation>列…</translation>
  </message>
  <message>
   <source>Choose the target and the features, and how the table is read</source>
   <translation>选择目标列、特征以及表格的读取方式</translation>
  </message>
  <message>
   <source>{name}.</source>
   <translation>{name}。</translation>
  </message>
  <message>
   <source>Across</source>
   <translation>横轴</translation>
  </message>
  <message>
   <source>Up</source>
   <translation>纵轴</translation>
  </message>
  <message>
   <source>The feature along this axis</source>
   <translation>此坐标轴上的特征</translation>
  </message>
  <message>
   <source>The others are held at</source>
   <translation>其余特征固定在</translation>
  </message>
  <message>
   <source>Move the slice</source>
   <translation>移动切片</translation>
  </message>
  <message>
   <source>The plane is the slice at this value of {feature}</source>
   <translation>平面是 {feature} 取此值时的切片</translation>
  </message>
  <message>
   <source>{name} (edited)</source>
   <translation>{name}（已编辑）</translation>
  </message>
  <message>
   <source>{target}; weighted by {name}</source>
   <translation>{target}；按 {name} 加权</translation>
  </message>
  <message>
   <source>{rows:,} rows, {dropped:,} dropped; target {target}</source>
   <translation>{rows:,} 行，丢弃 {dropped:,} 行；目标列 {target}</translation>
  </message>
  <message>
   <source>{rows:,} rows; target {target}</source>
   <translation>{rows:,} 行；目标列 {target}</translation>
  </message>
  <message>
   <source>p if dropped</source>
   <translation>去掉时的 p</translation>
  </message>
  <message>
   <source>+ Interaction</source>
   <translation>+ 交互项</translation>
  </message>
  <message>
   <source>Let one column's effect depend on another</source>
   <translation>让一列的效应取决于另一列</translation>
  </message>
  <message>
   <source>The test of dropping that term, from the model without the interactions that contain it</source>
   <translation>在不含其交互项的模型中，去掉该项的检验</translation>
  </message>
  <message>
   <source>Whether {name} is in the model</source>
   <translation>模型是否包含{name}</translation>
  </message>
  <message>
   <source>The shape of {name}, or its reference level</source>
   <translation>{name}的形状或参照水平</translation>
  </message>
  <message>
   <source>Formula</source>
   <translation>公式</translation>
  </message>
  <message>
   <source>nothing to train on</source>
   <translation>没有可训练的数据</translation>
  </message>
  <message>
   <source>pass {now} of {end:,.4g}</source>
   <translation>第 {now} 轮，共 {end:,.4g} 轮</translation>
  </message>
  <message>
   <source>step {step:,} of {end:,}</source>
   <translation>第 {step:,} / {end:,} 步</translation>
  </message>
  <message>
   <source>epoch {epoch}</source>
   <translation>第 {epoch} 轮</translation>
  </message>
  <message>
   <source>Back to the start (Home)</source>
   <translation>回到起点（Home）</translation>
  </message>
  <message>
   <source>One step back (Left)</source>
   <translation>后退一步（←）</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>播放</translation>
  </message>
  <message>
   <source>Watch the model learn (Space)</source>
   <translation>观看模型学习（空格）</translation>
  </message>
  <message>
   <source>One step forward (Right)</source>
   <translation>前进一步（→）</translation>
  </message>
  <message>
   <source>Jump to the exact optimum (End)</source>
   <translation>跳到精确最优解（End）</translation>
  </message>
  <message>
   <source>Step</source>
   <translation>步数</translation>
  </message>
  <message>
   <source>Drag to any step of the run</source>
   <translation>拖到训练的任意一步</translation>
  </message>
  <message>
   <source>Speed</source>
   <translation>速度</translation>
  </message>
  <message>
   <source>How fast the run plays</source>
   <translation>训练的播放速度</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>暂停</translation>
  </message>
  <message>
   <source>Select</source>
   <translation>选择</translation>
  </message>
  <message>
   <source>Click a point to select it, or drag to pan; no row changes</source>
   <translation>点击一个点以选中它，或拖动以平移；不会改动任何行</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>移动</translation>
  </message>
  <message>
   <source>Drag a point or the boundary; drag anywhere else to pan</source>
   <translation>拖动点或边界；在别处拖动可平移</translation>
  </message>
  <message>
   <source>Paint</source>
   <translation>绘制</translation>
  </message>
  <message>
   <source>Click to add a point of the chosen class, or drag to paint many</source>
   <translation>单击添加一个所选类别的点，或拖动以绘制多个</translation>
  </message>
  <message>
   <source>Relabel</source>
   <translation>改类</translation>
  </message>
  <message>
   <source>Give the points under the brush the chosen class</source>
   <translation>把画笔下的点改为所选类别</translation>
  </message>
  <message>
   <source>Erase</source>
   <translation>擦除</translation>
  </message>
  <message>
   <source>Remove the points under the brush</source>
   <translation>删除画笔下的点</translation>
  </message>
  <message>
   <source>plain</source>
   <translation>普通</translation>
  </message>
  <message>
   <source>by their loss</source>
   <translation>按损失</translation>
  </message>
  <message>
   <source>by their pull on the gradient</source>
   <translation>按对梯度的拉力</translation>
  </message>
  <message>
   <source>Erase every point, for an empty canvas</source>
   <translation>擦除所有点，得到空白画布</translation>
  </message>
  <message>
   <source>Class to paint</source>
   <translation>要绘制的类别</translation>
  </message>
  <message>
   <source>The class that new and relabelled points get</source>
   <translation>新增的点和改类的点所属的类别</translation>
  </message>
  <message>
   <source>Size of points</source>
   <translation>点的大小</translation>
  </message>
  <message>
   <source>Larger points have more loss, or pull harder on the next step</source>
   <translation>点越大，损失越大，或对下一步的拉力越大</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>大小</translation>
  </message>
  <message>
   <source>{name}, typed</source>
   <translation>{name}（输入）</translation>
  </message>
  <message>
   <source>{tip}. Click to type a value.</source>
   <translation>{tip}。单击可输入数值。</translation>
  </message>
  <message>
   <source>The model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Its equation</source>
   <translation>模型的公式</translation>
  </message>
  <message>
   <source>Rings on wrong points</source>
   <translation>错分点上的圆圈</translation>
  </message>
  <message>
   <source>The threshold's line</source>
   <translation>阈值线</translation>
  </message>
  <message>
   <source>A line's cut-off ends</source>
   <translation>直线两端的截断</translation>
  </message>
  <message>
   <source>Clues to the answer</source>
   <translation>答案的线索</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <source>Stop this work, or start it again</source>
   <translation>停止这项计算，或重新开始</translation>
  </message>
  <message>
   <source>Start again</source>
   <translation>重新开始</translation>
  </message>
  <message>
   <source>Your answer</source>
   <translation>你的答案</translation>
  </message>
  <message>
   <source>Check</source>
   <translation>检查</translation>
  </message>
  <message>
   <source>Hint</source>
   <translation>提示</translation>
  </message>
  <message>
   <source>New numbers</source>
   <translation>换一组数</translation>
  </message>
  <message>
   <source>The same question, on other data</source>
   <translation>同样的问题，换一批数据</translation>
  </message>
  <message>
   <source>Solved earlier on this computer. That answer is kept.</source>
   <translation>这台电脑上已经做对过这道题，那次的答案会保留。</translation>
  </message>
  <message>
   <source>Type a number, such as 0.25.</source>
   <translation>请输入一个数，例如 0.25。</translation>
  </message>
  <message>
   <source>Not yet.</source>
   <translation>还没达到。</translation>
  </message>
  <message>
   <source>Goal met.</source>
   <translation>目标达成。</translation>
  </message>
  <message>
   <source>Right.</source>
   <translation>答对了。</translation>
  </message>
  <message>
   <source>Go on, to see why.</source>
   <translation>继续，看看为什么。</translation>
  </message>
  <message>
   <source>Not that one.</source>
   <translation>不是这个。</translation>
  </message>
  <message>
   <source>Try again, or go on to see why.</source>
   <translation>再试一次，或继续看原因。</translation>
  </message>
  <message>
   <source>Save the lesson</source>
   <translation>保存本课</translation>
  </message>
  <message>
   <source>Save your lesson first?</source>
   <translation>先保存你的课程吗？</translation>
  </message>
  <message>
   <source>lrviz ended with an unsaved lesson</source>
   <translation>lrviz 退出时有未保存的课</translation>
  </message>
  <message>
   <source>The lesson's title</source>
   <translation>本课标题</translation>
  </message>
  <message>
   <source>Scenes</source>
   <translation>场景</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>添加</translation>
  </message>
  <message>
   <source>A new scene, from the main window as it stands</source>
   <translation>用主窗口现在的状态新建一个场景</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>显示</translation>
  </message>
  <message>
   <source>Put this scene in the main window</source>
   <translation>把这个场景放到主窗口中</translation>
  </message>
  <message>
   <source>Update</source>
   <translation>更新</translation>
  </message>
  <message>
   <source>Give this scene the main window's state, and keep its words</source>
   <translation>用主窗口的状态更新这个场景，文字不变</translation>
  </message>
  <message>
   <source>Move the scene up</source>
   <translation>上移场景</translation>
  </message>
  <message>
   <source>Move the scene down</source>
   <translation>下移场景</translation>
  </message>
  <message>
   <source>Delete the scene</source>
   <translation>删除场景</translation>
  </message>
  <message>
   <source>Lesson ▾</source>
   <translation>课程 ▾</translation>
  </message>
  <message>
   <source>New, open, save as, and handouts</source>
   <translation>新建、打开、另存为和讲义</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>One file, with the scenes' data</source>
   <translation>存为一个文件，含各场景的数据</translation>
  </message>
  <message>
   <source>Try</source>
   <translation>试用</translation>
  </message>
  <message>
   <source>Go through it from this scene, as a student would</source>
   <translation>从本场景开始，像学生那样走一遍</translation>
  </message>
  <message>
   <source>Present</source>
   <translation>演示</translation>
  </message>
  <message>
   <source>From this scene, on the full screen</source>
   <translation>从这个场景开始全屏演示</translation>
  </message>
  <message>
   <source>Close the editor. The lesson is kept until lrviz closes</source>
   <translation>关闭编辑器。lrviz 退出之前，这一课都会保留</translation>
  </message>
  <message>
   <source>Your lesson</source>
   <translation>你的课程</translation>
  </message>
  <message>
   <source>Untitled</source>
   <translation>无标题</translation>
  </message>
  <message>
   <source>Set up the main window as the scene should be, and add its state here.</source>
   <translation>先把主窗口调成场景应有的样子，再在这里添加当前状态。</translation>
  </message>
  <message>
   <source>The scene now has the main window's state and views.</source>
   <translation>这个场景已换成主窗口的状态和视图。</translation>
  </message>
  <message>
   <source>The scene was deleted.</source>
   <translation>场景已删除。</translation>
  </message>
  <message>
   <source>New</source>
   <translation>新建</translation>
  </message>
  <message>
   <source>Exercise</source>
   <translation>练习</translation>
  </message>
  <message>
   <source>What the scene asks, before its beats</source>
   <translation>本场景在各分步之前提出的问题</translation>
  </message>
  <message>
   <source>Question</source>
   <translation>问题</translation>
  </message>
  <message>
   <source>What is asked</source>
   <translation>要问什么</translation>
  </message>
  <message>
   <source>Answer</source>
   <translation>答案</translation>
  </message>
  <message>
   <source>Tolerance</source>
   <translation>容差</translation>
  </message>
  <message>
   <source>Given when asked for, and after a wrong answer</source>
   <translation>学生索要时或答错后给出</translation>
  </message>
  <message>
   <source>Why</source>
   <translation>解析</translation>
  </message>
  <message>
   <source>Shown with the answer, after the beats</source>
   <translation>在各分步之后，与答案一起显示</translation>
  </message>
  <message>
   <source>Option {number}</source>
   <translation>选项 {number}</translation>
  </message>
  <message>
   <source>right if</source>
   <translation>正确的条件</translation>
  </message>
  <message>
   <source>yes, or a condition such as {example}</source>
   <translation>填 yes，或 {example} 这样的条件</translation>
  </message>
  <message>
   <source>why not</source>
   <translation>错在哪里</translation>
  </message>
  <message>
   <source>For whoever chooses it wrongly</source>
   <translation>给错选这一项的人看</translation>
  </message>
  <message>
   <source>Offer new numbers</source>
   <translation>允许换一组数</translation>
  </message>
  <message>
   <source>Other generated points, or four fifths of a table's rows</source>
   <translation>重新生成数据点，或抽取表格五分之四的行</translation>
  </message>
  <message>
   <source>No exercise</source>
   <translation>没有练习</translation>
  </message>
  <message>
   <source>A choice</source>
   <translation>选择题</translation>
  </message>
  <message>
   <source>A number</source>
   <translation>计算题</translation>
  </message>
  <message>
   <source>A sketch of the boundary</source>
   <translation>画出边界</translation>
  </message>
  <message>
   <source>A goal to reach with the controls</source>
   <translation>用控件达成目标</translation>
  </message>
  <message>
   <source>Glossary</source>
   <translation>术语表</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>搜索</translation>
  </message>
  <message>
   <source>Notes…</source>
   <translation>讲义…</translation>
  </message>
  <message>
   <source>Worksheet…</source>
   <translation>练习卷…</translation>
  </message>
  <message>
   <source>The worksheet's key…</source>
   <translation>练习卷答案…</translation>
  </message>
  <message>
   <source>This lesson has no exercises.</source>
   <translation>这一课没有练习。</translation>
  </message>
  <message>
   <source>This lesson has no scenes yet.</source>
   <translation>本课还没有场景。</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>你的姓名</translation>
  </message>
  <message>
   <source>worksheet</source>
   <translation>练习卷</translation>
  </message>
  <message>
   <source>key to the worksheet</source>
   <translation>练习卷答案</translation>
  </message>
  <message>
   <source>Handout</source>
   <translation>讲义</translation>
  </message>
  <message>
   <source>Drawing the scenes…</source>
   <translation>正在绘制场景…</translation>
  </message>
  <message>
   <source>Go on</source>
   <translation>继续</translation>
  </message>
  <message>
   <source>Go back</source>
   <translation>后退</translation>
  </message>
  <message>
   <source>Next scene</source>
   <translation>下一个场景</translation>
  </message>
  <message>
   <source>Previous scene</source>
   <translation>上一个场景</translation>
  </message>
  <message>
   <source>Restore the scene</source>
   <translation>恢复场景</translation>
  </message>
  <message>
   <source>All controls and views</source>
   <translation>全部控件和视图</translation>
  </message>
  <message>
   <source>Spotlight</source>
   <translation>聚光灯</translation>
  </message>
  <message>
   <source>Blank the screen</source>
   <translation>黑屏</translation>
  </message>
  <message>
   <source>Continue in the main window</source>
   <translation>到主窗口中继续</translation>
  </message>
  <message>
   <source>Full screen</source>
   <translation>全屏</translation>
  </message>
  <message>
   <source>Leave</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>Lesson</source>
   <translation>课</translation>
  </message>
  <message>
   <source>The lessons of the course</source>
   <translation>课程中的各课</translation>
  </message>
  <message>
   <source>You have answered nothing yet.</source>
   <translation>你还没有回答任何问题。</translation>
  </message>
  <message>
   <source>Answers given on this computer: {count}. Your name:</source>
   <translation>这台电脑上已作答 {count} 题。你的姓名：</translation>
  </message>
  <message>
   <source>Save my answers</source>
   <translation>保存我的答案</translation>
  </message>
  <message>
   <source>Forget every answer that was given on this computer? Saved files stay.</source>
   <translation>要清除这台电脑上的全部作答记录吗？已保存的文件不受影响。</translation>
  </message>
  <message>
   <source>Synthetic data</source>
   <translation>合成数据</translation>
  </message>
  <message>
   <source>Insert a number</source>
   <translation>插入数值</translation>
  </message>
  <message>
   <source>It is computed from the scene's own run</source>
   <translation>数值由场景自己的训练算出</translation>
  </message>
  <message>
   <source>Parts of the scene</source>
   <translation>场景的各部分</translation>
  </message>
  <message>
   <source>Words</source>
   <translation>文字</translation>
  </message>
  <message>
   <source>Views</source>
   <translation>视图</translation>
  </message>
  <message>
   <source>Beats</source>
   <translation>分步</translation>
  </message>
  <message>
   <source>The scene's title</source>
   <translation>场景标题</translation>
  </message>
  <message>
   <source>One idea, in a few lines. It may have {examples}</source>
   <translation>用几行字讲清一个想法。可以使用 {examples}</translation>
  </message>
  <message>
   <source>Caption</source>
   <translation>说明文字</translation>
  </message>
  <message>
   <source>Try it</source>
   <translation>试一试</translation>
  </message>
  <message>
   <source>One thing to try</source>
   <translation>一件可以动手试的事</translation>
  </message>
  <message>
   <source>Controls</source>
   <translation>控件</translation>
  </message>
  <message>
   <source>At first</source>
   <translation>起初显示</translation>
  </message>
  <message>
   <source>The beat's words</source>
   <translation>分步的文字</translation>
  </message>
  <message>
   <source>Words that appear with this beat, if any</source>
   <translation>随这一分步出现的文字，可不填</translation>
  </message>
  <message>
   <source>Move a control or play the run in the main window, and then record where it has got to</source>
   <translation>在主窗口中调节控件或播放训练，再把到达的状态录下来</translation>
  </message>
  <message>
   <source>Record a beat</source>
   <translation>录制分步</translation>
  </message>
  <message>
   <source>Put this beat in the main window</source>
   <translation>把这一分步放到主窗口</translation>
  </message>
  <message>
   <source>Delete the beat</source>
   <translation>删除分步</translation>
  </message>
  <message>
   <source>First do it in the main window, and then record it.</source>
   <translation>先在主窗口里操作，再把结果录下来。</translation>
  </message>
  <message>
   <source>Timeline</source>
   <translation>时间轴</translation>
  </message>
  <message>
   <source>The beat was deleted.</source>
   <translation>分步已删除。</translation>
  </message>
  <message>
   <source>play to step {step:,.0f}</source>
   <translation>播放到第 {step:,.0f} 步</translation>
  </message>
  <message>
   <source>words, or a change of view</source>
   <translation>文字，或视图的变化</translation>
  </message>
  <message>
   <source>Fill the window with this view, or go back</source>
   <translation>让此视图铺满窗口，或返回</translation>
  </message>
  <message>
   <source>Appears once every class has points.</source>
   <translation>每个类别都有点后才会显示。</translation>
  </message>
  <message>
   <source>working out the intervals: {share:.0%}</source>
   <translation>正在计算区间：{share:.0%}</translation>
  </message>
  <message>
   <source>{count:,} held-out cases</source>
   <translation>{count:,} 个留出个案</translation>
  </message>
  <message>
   <source>{count:,} training cases</source>
   <translation>{count:,} 个训练个案</translation>
  </message>
  <message>
   <source>{rows:,} held-out rows</source>
   <translation>留出的 {rows:,} 行</translation>
  </message>
  <message>
   <source>{rows:,} training rows</source>
   <translation>训练的 {rows:,} 行</translation>
  </message>
  <message>
   <source>{rows}, weighted</source>
   <translation>{rows}，已加权</translation>
  </message>
  <message>
   <source>separate fits;  ╲ none says yes,  ╳ several do</source>
   <translation>分别拟合；╲ 都不认领，╳ 多个认领</translation>
  </message>
  <message>
   <source>one joint fit; probabilities sum to 1</source>
   <translation>联合拟合；概率之和为 1</translation>
  </message>
  <message>
   <source>Decision boundary</source>
   <translation>决策边界</translation>
  </message>
  <message>
   <source>Each place has the colour of the predicted class, deeper further from the boundary</source>
   <translation>每处的颜色是预测类别的颜色，离边界越远越深</translation>
  </message>
  <message>
   <source>slice at {values}</source>
   <translation>切片位于 {values}</translation>
  </message>
  <message>
   <source>density of {rows:,} points</source>
   <translation>{rows:,} 个点的密度</translation>
  </message>
  <message>
   <source>{drawn:,} of {rows:,} points drawn</source>
   <translation>已绘制 {rows:,} 个点中的 {drawn:,} 个</translation>
  </message>
  <message>
   <source>drag to pan; scroll to zoom</source>
   <translation>拖动以平移；滚动以缩放</translation>
  </message>
  <message>
   <source>drag a point or the line; scroll to zoom</source>
   <translation>拖动点或边界；滚动以缩放</translation>
  </message>
  <message>
   <source>drag to draw</source>
   <translation>拖动以画线</translation>
  </message>
  <message>
   <source>predicts “{name}”</source>
   <translation>预测为“{name}”</translation>
  </message>
  <message>
   <source>from</source>
   <translation>起点</translation>
  </message>
  <message>
   <source>to</source>
   <translation>终点</translation>
  </message>
  <message>
   <source>Coefficients by hand</source>
   <translation>手动设置系数</translation>
  </message>
  <message>
   <source>By hand</source>
   <translation>手动</translation>
  </message>
  <message>
   <source>Choose the coefficients yourself, in the data's units; the run then starts from them</source>
   <translation>按数据的原始单位自行设定系数；训练将从这些系数开始</translation>
  </message>
  <message>
   <source>Train from here</source>
   <translation>从这里训练</translation>
  </message>
  <message>
   <source>Play the run from these coefficients</source>
   <translation>从这些系数开始播放训练</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>Go back to the usual start</source>
   <translation>回到默认起点</translation>
  </message>
  <message>
   <source>or drag the boundary</source>
   <translation>也可拖动边界</translation>
  </message>
  <message>
   <source>{summary} (from a sample)</source>
   <translation>{summary}（基于抽样）</translation>
  </message>
  <message>
   <source>sum of squared errors {total}</source>
   <translation>误差平方和 {total}</translation>
  </message>
  <message>
   <source>its log {log}</source>
   <translation>其对数 {log}</translation>
  </message>
  <message>
   <source>{now}  (exact fit {best})</source>
   <translation>{now}（精确拟合 {best}）</translation>
  </message>
  <message>
   <source>likelihood of the training rows {value}</source>
   <translation>训练行的似然 {value}</translation>
  </message>
  <message>
   <source>likelihood {likelihood}</source>
   <translation>似然 {likelihood}</translation>
  </message>
  <message>
   <source>The coefficient of {name}</source>
   <translation>{name} 的系数</translation>
  </message>
  <message>
   <source>Calculator</source>
   <translation>计算器</translation>
  </message>
  <message>
   <source>Type a case, or click a row, to see why it gets its probability: from the average case, each column moves the score up or down</source>
   <translation>输入一个个案或点击一行，看它为何得到这个概率：从平均个案出发，每一列使得分升高或降低</translation>
  </message>
  <message>
   <source>term by term</source>
   <translation>逐项</translation>
  </message>
  <message>
   <source>Show each term's value times its weight</source>
   <translation>显示每一项的取值乘以权重</translation>
  </message>
  <message>
   <source>at step {step:,}, not the exact fit</source>
   <translation>第 {step:,} 步，并非精确拟合</translation>
  </message>
  <message>
   <source>Type a number for “{name}”.</source>
   <translation>请为“{name}”输入一个数字。</translation>
  </message>
  <message>
   <source>The model has no value where “{name}” is {value:g}.</source>
   <translation>“{name}”为 {value:g} 时模型没有值。</translation>
  </message>
  <message>
   <source>“{name}” is outside the data's range ({low} to {high})</source>
   <translation>“{name}”超出了数据的范围（{low} 到 {high}）</translation>
  </message>
  <message>
   <source>value</source>
   <translation>取值</translation>
  </message>
  <message>
   <source>× weight</source>
   <translation>× 权重</translation>
  </message>
  <message>
   <source>= adds</source>
   <translation>= 贡献</translation>
  </message>
  <message>
   <source>probability</source>
   <translation>概率</translation>
  </message>
  <message>
   <source>score =</source>
   <translation>得分 =</translation>
  </message>
  <message>
   <source>Score {score}, so P({event}) = {probability}, {comparison}: predicts “{name}”</source>
   <translation>得分 {score}，故 P({event}) = {probability}，{comparison}：预测为“{name}”</translation>
  </message>
  <message>
   <source>above the threshold {threshold:g}</source>
   <translation>高于阈值 {threshold:g}</translation>
  </message>
  <message>
   <source>not above the threshold {threshold:g}</source>
   <translation>不高于阈值 {threshold:g}</translation>
  </message>
  <message>
   <source>{model} is undecided at {highest}</source>
   <translation>{model}未作判定，最高为 {highest}</translation>
  </message>
  <message>
   <source>{model} predicts “{name}” at {highest}</source>
   <translation>{model}预测为“{name}”，概率 {highest}</translation>
  </message>
  <message>
   <source>The case's {feature}</source>
   <translation>该个案的 {feature}</translation>
  </message>
  <message>
   <source>Each against the rest</source>
   <translation>各类对其余</translation>
  </message>
  <message>
   <source>Classifiers</source>
   <translation>分类器</translation>
  </message>
  <message>
   <source>One-vs-rest fits these separately; the most confident one wins</source>
   <translation>一对其余分别拟合这些分类器；最确信者胜出</translation>
  </message>
  <message>
   <source>click it again to go back</source>
   <translation>再次单击即可返回</translation>
  </message>
  <message>
   <source>click one for its sigmoid and threshold</source>
   <translation>单击其一，查看它的 Sigmoid 和阈值</translation>
  </message>
  <message>
   <source>click one to pick out its line</source>
   <translation>点击其一，突出它的分界线</translation>
  </message>
  <message>
   <source>{name} against the rest</source>
   <translation>{name} 对其余</translation>
  </message>
  <message>
   <source>exact fit</source>
   <translation>精确拟合</translation>
  </message>
  <message>
   <source>now</source>
   <translation>当前</translation>
  </message>
  <message>
   <source>Coefficients</source>
   <translation>系数</translation>
  </message>
  <message>
   <source>In the data's units. The bars are the exact fit's 95% intervals on one axis, of odds ratios where there are any, and the dots are where the run is now.</source>
   <translation>以数据的单位表示。横条是精确拟合的 95% 区间，共用一条轴（有几率比时为几率比）；圆点是训练当前所在的位置。</translation>
  </message>
  <message>
   <source>confidence band</source>
   <translation>置信带</translation>
  </message>
  <message>
   <source>Shade where the exact fit's boundary could lie, at 95%</source>
   <translation>用阴影标出精确拟合的边界可能所在的范围（95%）</translation>
  </message>
  <message>
   <source>The model whose coefficients are shown</source>
   <translation>显示哪个模型的系数</translation>
  </message>
  <message>
   <source>training rows: {measures}</source>
   <translation>训练行：{measures}</translation>
  </message>
  <message>
   <source>each class against {reference}; {penalty}</source>
   <translation>各类别均以 {reference} 为参照；{penalty}</translation>
  </message>
  <message>
   <source>stopped at</source>
   <translation>停止于</translation>
  </message>
  <message>
   <source>Fitted curve</source>
   <translation>拟合曲线</translation>
  </message>
  <message>
   <source>The probability that the model gives at each value of the feature</source>
   <translation>模型在特征的每个取值处给出的概率</translation>
  </message>
  <message>
   <source>observed shares, larger for more cases</source>
   <translation>观测比例，个案越多圆越大</translation>
  </message>
  <message>
   <source>threshold {threshold}</source>
   <translation>阈值 {threshold}</translation>
  </message>
  <message>
   <source>Confusion matrix</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <source>Rows by their true and their predicted class. Precision: how many of those predicted are right. Recall: how many of the true ones are found. F1: their harmonic mean.</source>
   <translation>按真实类别和预测类别统计行数。精确率：预测为该类的行中有多少是对的。召回率：真正属于该类的行中有多少被找到。F1：二者的调和平均。</translation>
  </message>
  <message>
   <source>held out</source>
   <translation>留出</translation>
  </message>
  <message>
   <source>Count the held-out rows, not the training rows</source>
   <translation>统计留出的行，而非训练的行</translation>
  </message>
  <message>
   <source>predicted {name}</source>
   <translation>预测 {name}</translation>
  </message>
  <message>
   <source>truly {name}</source>
   <translation>真实 {name}</translation>
  </message>
  <message>
   <source>accuracy {share}</source>
   <translation>准确率 {share}</translation>
  </message>
  <message>
   <source>{rows:,} undecided (?); of the rest, {accuracy}</source>
   <translation>{rows:,} 行未定（?）；其余行的{accuracy}</translation>
  </message>
  <message>
   <source>truly ↓</source>
   <translation>真实 ↓</translation>
  </message>
  <message>
   <source>Effects</source>
   <translation>效应</translation>
  </message>
  <message>
   <source>The exact fit's mean probability if every row had that value, with its 95% band. The discs are the shares observed, which no other column is adjusted for.</source>
   <translation>假如每一行都取该值，精确拟合的平均概率及其 95% 置信带。圆点是观测到的比例，未对其他列作调整。</translation>
  </message>
  <message>
   <source>Split by</source>
   <translation>分组依据</translation>
  </message>
  <message>
   <source>A curve for each value of a second column, which shows an interaction</source>
   <translation>第二列的每个取值各画一条曲线，以显示交互作用</translation>
  </message>
  <message>
   <source>log-odds</source>
   <translation>对数几率</translation>
  </message>
  <message>
   <source>On this scale, terms without an interaction give nearly parallel lines</source>
   <translation>在这个尺度上，没有交互的项给出近乎平行的线</translation>
  </message>
  <message>
   <source>As a table</source>
   <translation>表格</translation>
  </message>
  <message>
   <source>The average marginal effects</source>
   <translation>平均边际效应</translation>
  </message>
  <message>
   <source>not split</source>
   <translation>不分组</translation>
  </message>
  <message>
   <source>by {name}</source>
   <translation>按{name}</translation>
  </message>
  <message>
   <source>mean predicted probability; discs are the shares observed</source>
   <translation>平均预测概率；圆点是观测比例</translation>
  </message>
  <message>
   <source>log-odds of the mean predicted probability, and of the shares observed</source>
   <translation>平均预测概率与观测比例的对数几率</translation>
  </message>
  <message>
   <source>{name}: {count:,} levels, ranked</source>
   <translation>{name}：{count:,} 个水平，按效应排序</translation>
  </message>
  <message>
   <source> + … {count} more )</source>
   <translation> + … 另有 {count} 项 )</translation>
  </message>
  <message>
   <source>Odds ratios</source>
   <translation>几率比</translation>
  </message>
  <message>
   <source>How each term multiplies the odds, in the exact fit, with its 95% interval. Click “per” to choose its units.</source>
   <translation>精确拟合中每一项使几率乘以多少，及其 95% 区间。点击“每”可选择单位。</translation>
  </message>
  <message>
   <source>The class whose odds are shown</source>
   <translation>显示哪个类别的几率</translation>
  </message>
  <message>
   <source>Copy table</source>
   <translation>复制表格</translation>
  </message>
  <message>
   <source>The table for a paper, with counts and unadjusted odds ratios, to paste into a word processor</source>
   <translation>论文用的表格，含例数和未调整的几率比，可粘贴到文字处理软件</translation>
  </message>
  <message>
   <source>Leave it out</source>
   <translation>排除它</translation>
  </message>
  <message>
   <source>Drop that row from every model</source>
   <translation>从所有模型中去掉该行</translation>
  </message>
  <message>
   <source>{name} against {baseline}</source>
   <translation>{name}对{baseline}</translation>
  </message>
  <message>
   <source>95% intervals</source>
   <translation>95% 区间</translation>
  </message>
  <message>
   <source>no intervals</source>
   <translation>没有区间</translation>
  </message>
  <message>
   <source>† where the other column of its interaction is 0, or at its reference</source>
   <translation>† 指交互项中另一列为 0 或取参照水平时</translation>
  </message>
  <message>
   <source>vermilion: the fit without row {number}</source>
   <translation>朱红色：去掉第 {number} 行的拟合</translation>
  </message>
  <message>
   <source>Copied</source>
   <translation>已复制</translation>
  </message>
  <message>
   <source>Copying…</source>
   <translation>正在复制…</translation>
  </message>
  <message>
   <source>reference</source>
   <translation>参照</translation>
  </message>
  <message>
   <source>curved</source>
   <translation>曲线</translation>
  </message>
  <message>
   <source>dropped</source>
   <translation>已剔除</translation>
  </message>
  <message>
   <source>per {unit:,.10g}</source>
   <translation>每 {unit:,.10g}</translation>
  </message>
  <message>
   <source>per standard deviation ({unit:,.10g})</source>
   <translation>每个标准差（{unit:,.10g}）</translation>
  </message>
  <message>
   <source>Other…</source>
   <translation>其他…</translation>
  </message>
  <message>
   <source>Units</source>
   <translation>单位</translation>
  </message>
  <message>
   <source>The odds ratio per how many?</source>
   <translation>几率比按每多少单位计？</translation>
  </message>
  <message>
   <source>Heat table</source>
   <translation>热力表</translation>
  </message>
  <message>
   <source>A row of coefficients for each class, in the data's units. A cell is deeper the more its standardised term moves the score: in the class's colour if up, in grey if down.</source>
   <translation>每个类别一行系数，按数据的原始单位。标准化后的项对得分影响越大，单元格颜色越深：提高得分用该类别的颜色，降低得分用灰色。</translation>
  </message>
  <message>
   <source>coloured raises the class's score, grey lowers it</source>
   <translation>彩色提高该类别的得分，灰色降低得分</translation>
  </message>
  <message>
   <source>Weights as pictures</source>
   <translation>把权重画成图</translation>
  </message>
  <message>
   <source>Pictures</source>
   <translation>权重图</translation>
  </message>
  <message>
   <source>Each class has a weight for every pixel. Ink on an orange pixel raises its score, and ink on a blue one lowers it</source>
   <translation>每个类别对每个像素都有一个权重。笔迹落在橙色像素上会提高它的得分，落在蓝色像素上则会降低</translation>
  </message>
  <message>
   <source>Clear</source>
   <translation>清空</translation>
  </message>
  <message>
   <source>Wipe the pad, to draw on it</source>
   <translation>擦净画板，自己来画</translation>
  </message>
  <message>
   <source>Next row</source>
   <translation>下一行</translation>
  </message>
  <message>
   <source>Put a row of the table on the pad</source>
   <translation>把表中的一行放到画板上</translation>
  </message>
  <message>
   <source>The weights make pictures only while each pixel is one term.</source>
   <translation>只有每个像素恰好是一项时，权重才能画成图。</translation>
  </message>
  <message>
   <source>■ ink here raises the score</source>
   <translation>■ 此处有笔迹则得分升高</translation>
  </message>
  <message>
   <source>■ ink here lowers it</source>
   <translation>■ 此处有笔迹则得分降低</translation>
  </message>
  <message>
   <source>draw here</source>
   <translation>在这里画</translation>
  </message>
  <message>
   <source>{name}; or draw here</source>
   <translation>{name}；也可在此书写</translation>
  </message>
  <message>
   <source>Fit and influence</source>
   <translation>拟合与影响</translation>
  </message>
  <message>
   <source>Binned residuals should stay in the grey, and calibration on the diagonal. A large point has a large Cook's distance: click it to see the fit without it.</source>
   <translation>分箱残差应落在灰色范围内，校准点应在对角线上。点越大，库克距离越大：点击它可看去掉它的拟合。</translation>
  </message>
  <message>
   <source>Residuals against</source>
   <translation>残差横轴</translation>
  </message>
  <message>
   <source>What the rows are binned by</source>
   <translation>按什么给各行分箱</translation>
  </message>
  <message>
   <source>The class whose residuals and calibration are shown</source>
   <translation>显示哪个类别的残差和校准</translation>
  </message>
  <message>
   <source>Tests of fit</source>
   <translation>拟合检验</translation>
  </message>
  <message>
   <source>A small p says that the observed shares are further from the predicted ones than chance would put them</source>
   <translation>p 很小，说明观测比例与预测值的差距难以用偶然解释</translation>
  </message>
  <message>
   <source>Variance inflation</source>
   <translation>方差膨胀</translation>
  </message>
  <message>
   <source>How many times a term's variance is what it would be if it were unrelated to the others. Over 5 is much</source>
   <translation>一项的方差是它与其他项无关时的多少倍。超过 5 就算大</translation>
  </message>
  <message>
   <source>the score</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>residuals by {name}</source>
   <translation>按{name}看残差</translation>
  </message>
  <message>
   <source>click a point for the fit without it</source>
   <translation>点击一个点，看去掉它的拟合</translation>
  </message>
  <message>
   <source>score</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>observed − predicted</source>
   <translation>观测 − 预测</translation>
  </message>
  <message>
   <source>observed</source>
   <translation>观测</translation>
  </message>
  <message>
   <source>predicted</source>
   <translation>预测</translation>
  </message>
  <message>
   <source>deviance residual</source>
   <translation>偏差残差</translation>
  </message>
  <message>
   <source>leverage</source>
   <translation>杠杆值</translation>
  </message>
  <message>
   <source>row {number}</source>
   <translation>第 {number} 行</translation>
  </message>
  <message>
   <source>Cook's distance</source>
   <translation>库克距离</translation>
  </message>
  <message>
   <source>The lift</source>
   <translation>升维</translation>
  </message>
  <message>
   <source>Each point rises by what the curved terms add to its score. Up there a flat sheet divides the classes, and its cut is the curved boundary</source>
   <translation>每个点按非线性项对得分的贡献升高。在那个空间里，一个平面就能分开两类，交线正是弯曲的边界</translation>
  </message>
  <message>
   <source>lifted</source>
   <translation>升起</translation>
  </message>
  <message>
   <source>Raise the points, or lay them flat</source>
   <translation>把点升起来，或者放平</translation>
  </message>
  <message>
   <source>This model has no curved terms to lift by. Try degree 2.</source>
   <translation>这个模型没有非线性项，无从升维。试试次数 2。</translation>
  </message>
  <message>
   <source>Up: what {terms} take from the score.</source>
   <translation>高度：{terms} 使得分减少的量。</translation>
  </message>
  <message>
   <source>Up: what {terms} add to the score.</source>
   <translation>高度：{terms} 使得分增加的量。</translation>
  </message>
  <message>
   <source>There the flat, grey sheet divides the classes.</source>
   <translation>在那里，灰色的平面把两类分开。</translation>
  </message>
  <message>
   <source>Likelihood</source>
   <translation>似然</translation>
  </message>
  <message>
   <source>A bar is the chance that the curve gives to what that row really is. A good curve makes all of them long. Drag the curve</source>
   <translation>每根竖条是曲线给这一行真实类别的概率。好的曲线让所有竖条都很长。拖动曲线试试</translation>
  </message>
  <message>
   <source>score, in standard deviations from its mean</source>
   <translation>得分（偏离均值几个标准差）</translation>
  </message>
  <message>
   <source>bar: a row's chance of its own label</source>
   <translation>竖条：该行取得其真实标签的概率</translation>
  </message>
  <message>
   <source>mean of the bars: the loss J = {loss}</source>
   <translation>竖条的平均：损失 J = {loss}</translation>
  </message>
  <message>
   <source>their mean by weight: the loss J = {loss}</source>
   <translation>竖条的加权平均：损失 J = {loss}</translation>
  </message>
  <message>
   <source>product: L = {product}</source>
   <translation>乘积：L = {product}</translation>
  </message>
  <message>
   <source>drag</source>
   <translation>拖动</translation>
  </message>
  <message>
   <source>the same rows, in the same order</source>
   <translation>同样的行，同样的顺序</translation>
  </message>
  <message>
   <source>−ln(chance)</source>
   <translation>−ln(概率)</translation>
  </message>
  <message>
   <source>Curves</source>
   <translation>曲线</translation>
  </message>
  <message>
   <source>Densities</source>
   <translation>密度</translation>
  </message>
  <message>
   <source>Losses</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Link functions</source>
   <translation>连接函数</translation>
  </message>
  <message>
   <source>A choice is a hidden utility above zero: normal noise gives probit, logistic logit</source>
   <translation>潜在效用大于零即作出选择：正态噪声得到 Probit，Logistic 噪声得到 Logit</translation>
  </message>
  <message>
   <source>Stretch the logistic curve to match the normal one</source>
   <translation>伸缩 Logistic 曲线，使其贴合正态曲线</translation>
  </message>
  <message>
   <source>Picture</source>
   <translation>图像</translation>
  </message>
  <message>
   <source>What to draw</source>
   <translation>要绘制的内容</translation>
  </message>
  <message>
   <source>noise ε</source>
   <translation>噪声 ε</translation>
  </message>
  <message>
   <source>density</source>
   <translation>密度</translation>
  </message>
  <message>
   <source>hidden utility θᵀx + ε</source>
   <translation>潜在效用 θᵀx + ε</translation>
  </message>
  <message>
   <source>score z of a positive row</source>
   <translation>正类样本的得分 z</translation>
  </message>
  <message>
   <source>click a point</source>
   <translation>单击一个点</translation>
  </message>
  <message>
   <source>the point</source>
   <translation>该点</translation>
  </message>
  <message>
   <source>logistic σ({factor}t)</source>
   <translation>Logistic σ({factor}t)</translation>
  </message>
  <message>
   <source>step function</source>
   <translation>阶跃函数</translation>
  </message>
  <message>
   <source>normal Φ(t)</source>
   <translation>正态 Φ(t)</translation>
  </message>
  <message>
   <source>largest gap {gap:.3f}, at t = ±{where:.2f}</source>
   <translation>最大差距 {gap:.3f}，在 t = ±{where:.2f} 处</translation>
  </message>
  <message>
   <source>step: no noise</source>
   <translation>阶跃：无噪声</translation>
  </message>
  <message>
   <source>normal φ(t)</source>
   <translation>正态 φ(t)</translation>
  </message>
  <message>
   <source>squared error</source>
   <translation>平方误差</translation>
  </message>
  <message>
   <source>area above zero = {share}</source>
   <translation>零点右侧的面积 = {share}</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Cross-entropy: the mean of −ln(the probability given to the true class). One-vs-rest is judged on its normalised probabilities, so that it compares with softmax.</source>
   <translation>交叉熵：−ln(赋予真实类别的概率) 的平均值。一对其余按归一化后的概率计算，以便与 Softmax 比较。</translation>
  </message>
  <message>
   <source>Use a logarithmic scale</source>
   <translation>使用对数刻度</translation>
  </message>
  <message>
   <source>passes over the data</source>
   <translation>遍历数据的轮数</translation>
  </message>
  <message>
   <source>step</source>
   <translation>步</translation>
  </message>
  <message>
   <source>{loss} + penalty</source>
   <translation>{loss} + 惩罚</translation>
  </message>
  <message>
   <source>normalised {loss}</source>
   <translation>归一化{loss}</translation>
  </message>
  <message>
   <source>mean {loss}</source>
   <translation>平均{loss}</translation>
  </message>
  <message>
   <source>training</source>
   <translation>训练</translation>
  </message>
  <message>
   <source>{name}, held out</source>
   <translation>{name}，留出</translation>
  </message>
  <message>
   <source>passes</source>
   <translation>轮</translation>
  </message>
  <message>
   <source>best possible {loss}</source>
   <translation>可达最低值 {loss}</translation>
  </message>
  <message>
   <source>exact fit {loss}</source>
   <translation>精确拟合 {loss}</translation>
  </message>
  <message>
   <source>Average marginal effects</source>
   <translation>平均边际效应</translation>
  </message>
  <message>
   <source>Marginal effects</source>
   <translation>边际效应</translation>
  </message>
  <message>
   <source>How much the probability changes, on average over the rows: for one more unit of a number, or from the reference level to another</source>
   <translation>概率在各行上的平均变化：数值每增加一个单位，或从参照水平变到另一水平</translation>
  </message>
  <message>
   <source>As curves</source>
   <translation>曲线</translation>
  </message>
  <message>
   <source>Each column's effect</source>
   <translation>每一列的效应</translation>
  </message>
  <message>
   <source>change in probability, per unit or against the reference</source>
   <translation>概率的变化，每单位或相对参照</translation>
  </message>
  <message>
   <source>change</source>
   <translation>变化</translation>
  </message>
  <message>
   <source>Network</source>
   <translation>网络图</translation>
  </message>
  <message>
   <source>Each input is multiplied by its weight; the sum is the score; the score becomes a probability. Click a point to send it through</source>
   <translation>每个输入乘以它的权重，加起来是得分，得分再变成概率。点击一个点，让它走一遍</translation>
  </message>
  <message>
   <source>Forward</source>
   <translation>前向</translation>
  </message>
  <message>
   <source>From the inputs to the probability</source>
   <translation>从输入到概率</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>反向</translation>
  </message>
  <message>
   <source>From the error to each weight's gradient</source>
   <translation>从误差到每个权重的梯度</translation>
  </message>
  <message>
   <source>one case of {row}</source>
   <translation>{row}中的一个个案</translation>
  </message>
  <message>
   <source>thicker: it moves the score more; dashed: negative</source>
   <translation>越粗：对得分影响越大；虚线：负权重</translation>
  </message>
  <message>
   <source>each weight's gradient = the error h − y, times its input</source>
   <translation>每个权重的梯度 = 误差 h − y 乘以它的输入</translation>
  </message>
  <message>
   <source>the numbers are on the edges to {name}</source>
   <translation>数字标在通往{name}的连线上</translation>
  </message>
  <message>
   <source>inputs not drawn: {count:,}</source>
   <translation>未画出的输入：{count:,} 个</translation>
  </message>
  <message>
   <source>bias</source>
   <translation>偏置</translation>
  </message>
  <message>
   <source>error</source>
   <translation>误差</translation>
  </message>
  <message>
   <source>error h − y = {error}</source>
   <translation>误差 h − y = {error}</translation>
  </message>
  <message>
   <source>error {error}</source>
   <translation>误差 {error}</translation>
  </message>
  <message>
   <source>Columns</source>
   <translation>列</translation>
  </message>
  <message>
   <source>Show the other columns</source>
   <translation>显示其他列</translation>
  </message>
  <message>
   <source>L1 strength</source>
   <translation>L1 强度</translation>
  </message>
  <message>
   <source>L2 strength</source>
   <translation>L2 强度</translation>
  </message>
  <message>
   <source>degree</source>
   <translation>次数</translation>
  </message>
  <message>
   <source>Penalty path</source>
   <translation>惩罚路径</translation>
  </message>
  <message>
   <source>A stronger penalty shrinks the coefficients. The loss on rows that the fit has not seen says how strong it should be. Drag the line</source>
   <translation>惩罚越强，系数收缩得越多。该用多强，要看模型在没见过的行上的损失。拖动竖线试试</translation>
  </message>
  <message>
   <source>Along</source>
   <translation>横轴</translation>
  </message>
  <message>
   <source>What is varied</source>
   <translation>改变哪个量</translation>
  </message>
  <message>
   <source>Best</source>
   <translation>最佳</translation>
  </message>
  <message>
   <source>Take the one with the least cross-validated loss</source>
   <translation>取交叉验证损失最小的那个</translation>
  </message>
  <message>
   <source>One SE</source>
   <translation>一个标准误</translation>
  </message>
  <message>
   <source>Take the simplest within a standard error of the best</source>
   <translation>在与最佳相差不超过一个标准误的模型中，取最简单的</translation>
  </message>
  <message>
   <source>drag the line</source>
   <translation>拖动这条线</translation>
  </message>
  <message>
   <source>with a faint L2, {strength:g}</source>
   <translation>加了很弱的 L2：{strength:g}</translation>
  </message>
  <message>
   <source>standardised coefficient</source>
   <translation>标准化系数</translation>
  </message>
  <message>
   <source>best</source>
   <translation>最佳</translation>
  </message>
  <message>
   <source>one SE</source>
   <translation>一个标准误</translation>
  </message>
  <message>
   <source>Show all the points again (or double-click)</source>
   <translation>重新显示所有点（也可双击）</translation>
  </message>
  <message>
   <source>before</source>
   <translation>之前</translation>
  </message>
  <message>
   <source>sum</source>
   <translation>总和</translation>
  </message>
  <message>
   <source>undecided</source>
   <translation>未定</translation>
  </message>
  <message>
   <source>predicts</source>
   <translation>预测为</translation>
  </message>
  <message>
   <source>cases of {name}</source>
   <translation>{name} 的个案</translation>
  </message>
  <message>
   <source>weight</source>
   <translation>权重</translation>
  </message>
  <message>
   <source>misclassified</source>
   <translation>分类错误</translation>
  </message>
  <message>
   <source>larger: more cases</source>
   <translation>越大：个案越多</translation>
  </message>
  <message>
   <source>larger: more weight</source>
   <translation>越大：权重越高</translation>
  </message>
  <message>
   <source>larger: more loss</source>
   <translation>越大：损失越大</translation>
  </message>
  <message>
   <source>larger: more pull</source>
   <translation>越大：拉力越大</translation>
  </message>
  <message>
   <source>in this batch</source>
   <translation>在本批中</translation>
  </message>
  <message>
   <source>they disagree</source>
   <translation>二者不一致</translation>
  </message>
  <message>
   <source>they disagree on {rows:,}</source>
   <translation>二者在 {rows:,} 个点上不一致</translation>
  </message>
  <message>
   <source>95% band of the exact fit</source>
   <translation>精确拟合的 95% 置信带</translation>
  </message>
  <message>
   <source>Probability in 3D</source>
   <translation>三维概率曲面</translation>
  </message>
  <message>
   <source>3D</source>
   <translation>三维</translation>
  </message>
  <message>
   <source>The probability at every place, as a height. From the side it is the S-curve, and from above it is the coloured plane. Drag to turn it</source>
   <translation>把每个位置的概率画成高度。从侧面看是 S 形曲线，从上面看是着色的平面。拖动可以旋转</translation>
  </message>
  <message>
   <source>drag to turn</source>
   <translation>拖动旋转</translation>
  </message>
  <message>
   <source>Probabilities along a line</source>
   <translation>沿直线的概率</translation>
  </message>
  <message>
   <source>Along a line</source>
   <translation>沿直线</translation>
  </message>
  <message>
   <source>Drag the line's handles on the plane. One-vs-rest shows each classifier's own probability</source>
   <translation>在平面上拖动直线的手柄。一对其余显示的是各分类器自己的概率</translation>
  </message>
  <message>
   <source>dashed: one-vs-rest; solid: softmax</source>
   <translation>虚线：一对其余；实线：Softmax</translation>
  </message>
  <message>
   <source>drag the line's handles on the plane</source>
   <translation>在平面上拖动线段的手柄</translation>
  </message>
  <message>
   <source>Resamples</source>
   <translation>重抽样</translation>
  </message>
  <message>
   <source>The fit again, on rows drawn at random from these. How much it then varies is what an interval says</source>
   <translation>从现有的行中随机抽取，再拟合一次。结果变动有多大，正是区间要表达的</translation>
  </message>
  <message>
   <source>Drawn from</source>
   <translation>抽样来源</translation>
  </message>
  <message>
   <source>The bootstrap draws from the rows. Generated points can be drawn afresh</source>
   <translation>自助法从现有的行中抽取。生成的点还可以重新抽取</translation>
  </message>
  <message>
   <source>bootstrap</source>
   <translation>自助法</translation>
  </message>
  <message>
   <source>fresh samples</source>
   <translation>全新样本</translation>
  </message>
  <message>
   <source>{count} refits on resampled rows</source>
   <translation>在重抽的行上拟合 {count} 次</translation>
  </message>
  <message>
   <source>{count} fresh samples, each with its 95% interval</source>
   <translation>{count} 个全新样本，各有自己的 95% 区间</translation>
  </message>
  <message>
   <source>{lost} of {count} samples have no finite optimum</source>
   <translation>{count} 个样本中有 {lost} 个没有有限的最优解</translation>
  </message>
  <message>
   <source>the truth: the fit on the whole population</source>
   <translation>真值：在整个总体上的拟合</translation>
  </message>
  <message>
   <source>misses it</source>
   <translation>没有覆盖真值</translation>
  </message>
  <message>
   <source>the fit's own 95% interval</source>
   <translation>拟合本身的 95% 区间</translation>
  </message>
  <message>
   <source>the middle 95% of the refits</source>
   <translation>各次重拟合的中间 95%</translation>
  </message>
  <message>
   <source>Press Solve to see them as a fan.</source>
   <translation>点击“求解”，就能看到它们组成的一束线。</translation>
  </message>
  <message>
   <source>{covering} of {count} cover it</source>
   <translation>{count} 个中有 {covering} 个覆盖真值</translation>
  </message>
  <message>
   <source>this point is</source>
   <translation>该点属于</translation>
  </message>
  <message>
   <source>this case</source>
   <translation>此个案</translation>
  </message>
  <message>
   <source>odds</source>
   <translation>几率</translation>
  </message>
  <message>
   <source>The same curve as a probability, as odds, or as log-odds</source>
   <translation>同一条曲线，可以看作概率、几率或对数几率</translation>
  </message>
  <message>
   <source>a step of {unit:g}</source>
   <translation>增加 {unit:g}</translation>
  </message>
  <message>
   <source>slice</source>
   <translation>切片</translation>
  </message>
  <message>
   <source>Show two features with the others held still. The points then need not lie on their own colour</source>
   <translation>显示两个特征，其余固定不变。此时各点未必落在自己的颜色上</translation>
  </message>
  <message>
   <source>Every row stands at its own score, so it lies on the colour that the model predicts for it</source>
   <translation>每一行都位于自己的得分处，因此落在模型为它预测的颜色上</translation>
  </message>
  <message>
   <source>every row at its own score</source>
   <translation>每行位于自己的得分处</translation>
  </message>
  <message>
   <source>all the other terms ({unit})</source>
   <translation>其余各项（{unit}）</translation>
  </message>
  <message>
   <source>the whole score ({unit})</source>
   <translation>总得分（{unit}）</translation>
  </message>
  <message>
   <source>predicted class; within each, {name}</source>
   <translation>预测类别；每类之内为{name}</translation>
  </message>
  <message>
   <source>true class's lead in score</source>
   <translation>真实类别的得分领先量</translation>
  </message>
  <message>
   <source>rightly predicted</source>
   <translation>预测正确</translation>
  </message>
  <message>
   <source>wrongly predicted</source>
   <translation>预测错误</translation>
  </message>
  <message>
   <source>Your goal</source>
   <translation>你的目标</translation>
  </message>
  <message>
   <source>Predict</source>
   <translation>猜一猜</translation>
  </message>
  <message>
   <source>Sigmoid and threshold</source>
   <translation>Sigmoid 与阈值</translation>
  </message>
  <message>
   <source>A score becomes a probability along the curve; above the threshold it becomes a yes</source>
   <translation>得分沿曲线变为概率；高于阈值则判为“是”</translation>
  </message>
  <message>
   <source>score z = θᵀx</source>
   <translation>得分 z = θᵀx</translation>
  </message>
  <message>
   <source>Simplex</source>
   <translation>单纯形</translation>
  </message>
  <message>
   <source>Each row's three probabilities are one point: at a corner the model is sure of that class, and in the middle it has no idea</source>
   <translation>每一行的三个概率合成一个点：在角上，模型确信是那个类别；在正中，模型毫无把握</translation>
  </message>
  <message>
   <source>one-vs-rest: each probability divided by their sum</source>
   <translation>一对其余：每个概率都除以了它们的和</translation>
  </message>
  <message>
   <source>each row's three probabilities</source>
   <translation>每一行的三个概率</translation>
  </message>
  <message>
   <source>sure of {name}</source>
   <translation>确信是 {name}</translation>
  </message>
  <message>
   <source>their sum</source>
   <translation>三者之和</translation>
  </message>
  <message>
   <source>likelihood</source>
   <translation>似然</translation>
  </message>
  <message>
   <source>gradient</source>
   <translation>梯度</translation>
  </message>
  <message>
   <source>update</source>
   <translation>更新</translation>
  </message>
  <message>
   <source>This step</source>
   <translation>当前这一步</translation>
  </message>
  <message>
   <source>The formulas of the model and the optimiser, and the numbers of the step at the cursor</source>
   <translation>模型与优化器的公式，以及当前这一步的数值</translation>
  </message>
  <message>
   <source>g from {rows:,} of n = {all:,}</source>
   <translation>g 来自 n = {all:,} 中的 {rows:,} 个</translation>
  </message>
  <message>
   <source>step {step:,} → {next:,}: {values}</source>
   <translation>第 {step:,} → {next:,} 步：{values}</translation>
  </message>
  <message>
   <source>ended; {step}</source>
   <translation>已结束；{step}</translation>
  </message>
  <message>
   <source>data's units</source>
   <translation>数据单位</translation>
  </message>
  <message>
   <source>standardised θ</source>
   <translation>标准化的 θ</translation>
  </message>
  <message>
   <source>This is where the run ended, and not the exact fit.</source>
   <translation>这是训练结束的位置，并非精确拟合。</translation>
  </message>
  <message>
   <source>at the run's end</source>
   <translation>训练结束时</translation>
  </message>
  <message>
   <source>= next θ</source>
   <translation>= 下一个 θ</translation>
  </message>
  <message>
   <source>Click a point to see its part in the gradient.</source>
   <translation>单击一个点，查看它对梯度的贡献。</translation>
  </message>
  <message>
   <source>point's x</source>
   <translation>该点的 x</translation>
  </message>
  <message>
   <source>its g</source>
   <translation>它的 g</translation>
  </message>
  <message>
   <source>The point ({name}):  z = {z},  h = {h},  y = {y},  loss = {loss}</source>
   <translation>该点（{name}）：z = {z}，h = {h}，y = {y}，损失 = {loss}</translation>
  </message>
  <message>
   <source>Loss surface</source>
   <translation>损失曲面</translation>
  </message>
  <message>
   <source>Contours of the loss over two coefficients, as they are trained. Click to start from there</source>
   <translation>损失关于两个系数（按训练时的尺度）的等高线。单击可从该处开始</translation>
  </message>
  <message>
   <source>The coefficient across</source>
   <translation>横轴上的系数</translation>
  </message>
  <message>
   <source>The coefficient up</source>
   <translation>纵轴上的系数</translation>
  </message>
  <message>
   <source>The loss as a height. Drag to turn it</source>
   <translation>把损失画成高度。拖动可以旋转</translation>
  </message>
  <message>
   <source>standardised θ of {name}</source>
   <translation>{name}的标准化 θ</translation>
  </message>
  <message>
   <source>others held at the optimum</source>
   <translation>其余系数固定在最优解</translation>
  </message>
  <message>
   <source>{outcome}; others held on the way to it</source>
   <translation>{outcome}；其余系数固定在途中</translation>
  </message>
  <message>
   <source>from {rows:,} rows</source>
   <translation>基于 {rows:,} 行</translation>
  </message>
  <message>
   <source>−gradient</source>
   <translation>−梯度</translation>
  </message>
  <message>
   <source>false positive rate</source>
   <translation>假正率</translation>
  </message>
  <message>
   <source>Precision and recall</source>
   <translation>精确率与召回率</translation>
  </message>
  <message>
   <source>Calibration</source>
   <translation>校准</translation>
  </message>
  <message>
   <source>predicted probability</source>
   <translation>预测概率</translation>
  </message>
  <message>
   <source>share positive, 95%</source>
   <translation>正类比例，95%</translation>
  </message>
  <message>
   <source>Gains</source>
   <translation>增益</translation>
  </message>
  <message>
   <source>share of cases called yes</source>
   <translation>判为“是”的个案比例</translation>
  </message>
  <message>
   <source>Lift</source>
   <translation>提升度</translation>
  </message>
  <message>
   <source>lift</source>
   <translation>提升度</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>得分分布</translation>
  </message>
  <message>
   <source>rows</source>
   <translation>行数</translation>
  </message>
  <message>
   <source>Cost</source>
   <translation>代价</translation>
  </message>
  <message>
   <source>Choosing a threshold</source>
   <translation>选择阈值</translation>
  </message>
  <message>
   <source>ROC and costs</source>
   <translation>ROC 与代价</translation>
  </message>
  <message>
   <source>Drag the operating point: it is the same threshold as everywhere</source>
   <translation>拖动工作点：它与各处的阈值是同一个</translation>
  </message>
  <message>
   <source>Judge on the held-out rows</source>
   <translation>在留出的行上评估</translation>
  </message>
  <message>
   <source>Judge each row by the exact fit on the folds that it is not in</source>
   <translation>每一行都由不含它的各折上的精确拟合来评判</translation>
  </message>
  <message>
   <source>Jump to the lowest cost</source>
   <translation>跳到代价最低处</translation>
  </message>
  <message>
   <source>Jump to the best F1</source>
   <translation>跳到 F1 最高处</translation>
  </message>
  <message>
   <source>Youden</source>
   <translation>约登</translation>
  </message>
  <message>
   <source>Jump to Youden's point: the most recall less false positive rate</source>
   <translation>跳到约登点：召回率减假正率最大处</translation>
  </message>
  <message>
   <source>Jump to the best</source>
   <translation>跳到最佳</translation>
  </message>
  <message>
   <source>rows left out in {count} folds</source>
   <translation>{count} 折中留出的行</translation>
  </message>
  <message>
   <source>Costs; “yes” is {event}</source>
   <translation>代价；“是”指 {event}</translation>
  </message>
  <message>
   <source>these rows are all of one class</source>
   <translation>这些行都属于同一类别</translation>
  </message>
  <message>
   <source>average precision {share}</source>
   <translation>平均精确率 {share}</translation>
  </message>
  <message>
   <source>cost {cost:,.6g}, lowest {lowest:,.6g}</source>
   <translation>代价 {cost:,.6g}，最低 {lowest:,.6g}</translation>
  </message>
  <message>
   <source>KS {ks:.3f}, Gini {gini:.3f}</source>
   <translation>KS {ks:.3f}，基尼系数 {gini:.3f}</translation>
  </message>
  <message>
   <source>{measure} on {rows}</source>
   <translation>{measure}（{rows}）</translation>
  </message>
  <message>
   <source>Side</source>
   <translation>侧面</translation>
  </message>
  <message>
   <source>Look along the boundary</source>
   <translation>顺着边界看</translation>
  </message>
  <message>
   <source>Tilted</source>
   <translation>斜看</translation>
  </message>
  <message>
   <source>Look from an angle; or drag to turn it</source>
   <translation>斜着看；也可以拖动旋转</translation>
  </message>
  <message>
   <source>Top</source>
   <translation>俯视</translation>
  </message>
  <message>
   <source>Look straight down, at the plane</source>
   <translation>从正上方看平面</translation>
  </message>
  <message>
   <source>The main view</source>
   <translation>主视图</translation>
  </message>
  <message>
   <source>More ▾</source>
   <translation>更多 ▾</translation>
  </message>
  <message>
   <source>The other views that suit this model</source>
   <translation>适用于这个模型的其他视图</translation>
  </message>
  <message>
   <source>the average case</source>
   <translation>平均个案</translation>
  </message>
  <message>
   <source>Iris</source>
   <translation>鸢尾花</translation>
  </message>
  <message>
   <source>Iris flowers measured by Edgar Anderson, published by R. A. Fisher (1936); CC BY 4.0.</source>
   <translation>鸢尾花数据，由 Edgar Anderson 测量，R. A. Fisher（1936）发表；CC BY 4.0。</translation>
  </message>
  <message>
   <source>Wine</source>
   <translation>葡萄酒</translation>
  </message>
  <message>
   <source>Italian wines analysed by M. Forina and colleagues, given to UCI by S. Aeberhard; CC BY 4.0.</source>
   <translation>意大利葡萄酒数据，由 M. Forina 及其同事分析，S. Aeberhard 提供给 UCI；CC BY 4.0。</translation>
  </message>
  <message>
   <source>Palmer penguins</source>
   <translation>帕尔默企鹅</translation>
  </message>
  <message>
   <source>Penguins measured by Kristen Gorman and the Palmer Station LTER; CC0.</source>
   <translation>企鹅数据，由 Kristen Gorman 和帕尔默站长期生态研究项目（LTER）测量；CC0。</translation>
  </message>
  <message>
   <source>Beetles: dose and response</source>
   <translation>甲虫：剂量与反应</translation>
  </message>
  <message>
   <source>Flour beetles killed by carbon disulphide, from figures published by C. I. Bliss (1935).</source>
   <translation>被二硫化碳杀死的面粉甲虫，数据由 C. I. Bliss（1935）发表。</translation>
  </message>
  <message>
   <source>Berkeley admissions: a table of counts</source>
   <translation>伯克利录取：一张计数表</translation>
  </message>
  <message>
   <source>Applicants to six Berkeley departments in 1973, from the study by Bickel, Hammel and O'Connell (1975).</source>
   <translation>1973 年伯克利六个系的申请人，出自 Bickel、Hammel 和 O'Connell（1975）的研究。</translation>
  </message>
  <message>
   <source>Digits: 8 × 8 pixels</source>
   <translation>手写数字：8 × 8 像素</translation>
  </message>
  <message>
   <source>Handwritten digits prepared by E. Alpaydin and C. Kaynak (1998); CC BY 4.0.</source>
   <translation>手写数字，由 E. Alpaydin 和 C. Kaynak 整理（1998）；CC BY 4.0。</translation>
  </message>
  <message>
   <source>The share of predictions that are right. It flatters a model when one class is rare.</source>
   <translation>预测正确的比例。某一类很少见时，它会让模型显得比实际好。</translation>
  </message>
  <message>
   <source>AIC, BIC</source>
   <translation>AIC，BIC</translation>
  </message>
  <message>
   <source>A model's misfit plus a charge for each coefficient; BIC charges more. Lower is better, among models of the same rows.</source>
   <translation>模型的失拟程度，加上对每个系数的罚分；BIC 罚得更重。在用同一批行拟合的模型之间，越低越好。</translation>
  </message>
  <message>
   <source>AUC</source>
   <translation>AUC</translation>
  </message>
  <message>
   <source>The area under the ROC curve: the chance that a random positive row scores above a random negative one. Guessing gives 0.5.</source>
   <translation>ROC 曲线下的面积：随机抽取正类、负类样本各一个，前者得分更高的概率。随机猜测时为 0.5。</translation>
  </message>
  <message>
   <source>batch, mini-batch</source>
   <translation>批量，小批量</translation>
  </message>
  <message>
   <source>The rows that one step of training looks at.</source>
   <translation>训练中一步所用到的那些行。</translation>
  </message>
  <message>
   <source>Bernoulli</source>
   <translation>伯努利</translation>
  </message>
  <message>
   <source>The distribution of one yes-or-no outcome, like the toss of a biased coin.</source>
   <translation>一次“是或否”结果的分布，好比抛一枚不均匀的硬币。</translation>
  </message>
  <message>
   <source>bootstrap, resample, resampled, refit</source>
   <translation>自助法，重抽样，重新拟合，重拟合</translation>
  </message>
  <message>
   <source>Fitting again and again on rows drawn with replacement from the data, to see how much the fit varies.</source>
   <translation>从数据中有放回地抽取行，反复拟合，看拟合结果波动多大。</translation>
  </message>
  <message>
   <source>boundary, decision boundary</source>
   <translation>边界，决策边界</translation>
  </message>
  <message>
   <source>Where the prediction changes from one class to another.</source>
   <translation>预测从一个类别变为另一个类别的地方。</translation>
  </message>
  <message>
   <source>The mean squared gap between the probability and the outcome, 0 or 1. Lower is better.</source>
   <translation>概率与实际结果（0 或 1）之差的平方的平均值。越低越好。</translation>
  </message>
  <message>
   <source>calibration</source>
   <translation>校准</translation>
  </message>
  <message>
   <source>Whether probabilities can be taken at their word: of the rows given 0.7, about 70% should be positive.</source>
   <translation>概率是否名副其实：预测为 0.7 的行里，应有约 70% 是正类。</translation>
  </message>
  <message>
   <source>class, label</source>
   <translation>类别，标签</translation>
  </message>
  <message>
   <source>One of the outcomes that the model chooses among. A row's label is its true class.</source>
   <translation>供模型选择的各种结果之一。一行的标签就是它的真实类别。</translation>
  </message>
  <message>
   <source>coefficient, weight, slope</source>
   <translation>系数，权重，斜率</translation>
  </message>
  <message>
   <source>What a term is multiplied by in the score. Training chooses the coefficients.</source>
   <translation>得分中与某一项相乘的数。训练就是在选系数。</translation>
  </message>
  <message>
   <source>confidence</source>
   <translation>置信度</translation>
  </message>
  <message>
   <source>The largest of a row's probabilities.</source>
   <translation>一行的各类概率中最大的那个。</translation>
  </message>
  <message>
   <source>confusion matrix</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <source>The counts of rows by their true class and their predicted class. Right predictions lie on its diagonal.</source>
   <translation>按真实类别和预测类别统计的行数表。预测正确的落在对角线上。</translation>
  </message>
  <message>
   <source>converged, converge</source>
   <translation>收敛</translation>
  </message>
  <message>
   <source>A run has converged when its loss is as good as at the optimum.</source>
   <translation>损失已与最优解处一样低，就说训练收敛了。</translation>
  </message>
  <message>
   <source>convex</source>
   <translation>凸函数</translation>
  </message>
  <message>
   <source>Shaped like one bowl, so that going downhill cannot end in a false bottom.</source>
   <translation>形状像一只碗，因此一路下坡不会停在假的谷底。</translation>
  </message>
  <message>
   <source>How far the fit would move without that row.</source>
   <translation>去掉该行后，拟合结果会移动多少。</translation>
  </message>
  <message>
   <source>cross-entropy, log-loss</source>
   <translation>交叉熵，对数损失</translation>
  </message>
  <message>
   <source>The mean of −ln(the probability given to the true class). It is the loss that logistic regression minimises.</source>
   <translation>−ln（赋予真实类别的概率）的平均值。逻辑回归最小化的就是这个损失。</translation>
  </message>
  <message>
   <source>cross-validation, cross-validated, fold</source>
   <translation>交叉验证，折</translation>
  </message>
  <message>
   <source>Dividing the rows into folds, and predicting each fold by a fit on the others. It estimates how the model will do on new data.</source>
   <translation>把所有行分成若干折，每一折都用其余各折的拟合来预测。它估计模型在新数据上的表现。</translation>
  </message>
  <message>
   <source>decay</source>
   <translation>衰减</translation>
  </message>
  <message>
   <source>How quickly the learning rate falls as the steps go on.</source>
   <translation>学习率随步数下降的快慢。</translation>
  </message>
  <message>
   <source>The highest power of the features among the terms. Degree 1 gives a straight boundary.</source>
   <translation>各项中特征的最高幂次。次数为 1 时边界是直线。</translation>
  </message>
  <message>
   <source>deviance</source>
   <translation>偏差</translation>
  </message>
  <message>
   <source>Twice the log-likelihood that the model falls short of a perfect one by.</source>
   <translation>饱和模型与当前模型的对数似然之差的两倍。</translation>
  </message>
  <message>
   <source>dose-response</source>
   <translation>剂量反应</translation>
  </message>
  <message>
   <source>How the share that responds rises with the dose.</source>
   <translation>出现反应的比例如何随剂量上升。</translation>
  </message>
  <message>
   <source>epoch, pass over the data</source>
   <translation>轮次，轮数，遍历数据</translation>
  </message>
  <message>
   <source>As many steps as it takes to see every row once.</source>
   <translation>把所有行都看过一遍，称为一轮。</translation>
  </message>
  <message>
   <source>exponential family</source>
   <translation>指数族</translation>
  </message>
  <message>
   <source>The distributions, Bernoulli and normal among them, whose log-probability is linear in the outcome times one parameter.</source>
   <translation>对数概率对“结果乘以一个参数”呈线性的一族分布，包括伯努利分布和正态分布。</translation>
  </message>
  <message>
   <source>F1</source>
   <translation>F1</translation>
  </message>
  <message>
   <source>The harmonic mean of precision and recall. It is high only if both are.</source>
   <translation>精确率与召回率的调和平均。两者都高，它才高。</translation>
  </message>
  <message>
   <source>The share of the negative rows that are predicted positive.</source>
   <translation>负类样本中被预测为正类的比例。</translation>
  </message>
  <message>
   <source>feature, input</source>
   <translation>特征，输入</translation>
  </message>
  <message>
   <source>A column that the model predicts from.</source>
   <translation>模型据以预测的一列。</translation>
  </message>
  <message>
   <source>Firth, Firth's correction</source>
   <translation>Firth 校正，Firth</translation>
  </message>
  <message>
   <source>A penalty with no strength to choose. It lessens the bias of small samples, and keeps coefficients finite.</source>
   <translation>一种无须选择强度的惩罚。它能降低小样本偏倚，并使系数保持有限。</translation>
  </message>
  <message>
   <source>gains, lift</source>
   <translation>增益，提升度</translation>
  </message>
  <message>
   <source>Among the rows that score highest: the share of all positives that they hold, and how many times as dense the positives are there.</source>
   <translation>在得分最高的那些行中：它们包含了全部正类的多大比例，以及正类在其中的密度是总体的几倍。</translation>
  </message>
  <message>
   <source>generalised linear model, link function</source>
   <translation>广义线性模型，连接函数</translation>
  </message>
  <message>
   <source>A model in which a link function of the outcome's mean is a weighted sum. For logistic regression the link is the log-odds.</source>
   <translation>结果的均值经连接函数变换后等于加权和的模型。逻辑回归的连接函数是对数几率。</translation>
  </message>
  <message>
   <source>Gini</source>
   <translation>基尼系数</translation>
  </message>
  <message>
   <source>Twice the AUC, less 1.</source>
   <translation>AUC 的两倍减 1。</translation>
  </message>
  <message>
   <source>The direction in which the loss rises fastest: its slope by each coefficient.</source>
   <translation>损失上升最快的方向，由损失对各系数的偏导数组成。</translation>
  </message>
  <message>
   <source>gradient descent, descent</source>
   <translation>梯度下降</translation>
  </message>
  <message>
   <source>Training by repeated small steps against the gradient.</source>
   <translation>沿梯度的反方向一小步一小步地训练。</translation>
  </message>
  <message>
   <source>held out, held-out</source>
   <translation>留出</translation>
  </message>
  <message>
   <source>Rows that training never sees, kept to test the model on.</source>
   <translation>训练时从不使用、专门留作检验模型的行。</translation>
  </message>
  <message>
   <source>Hosmer–Lemeshow</source>
   <translation>Hosmer–Lemeshow</translation>
  </message>
  <message>
   <source>A test of calibration in ten groups of rows. A small p says that the model fits badly.</source>
   <translation>把各行分为十组来检验校准。p 值小，说明模型拟合得不好。</translation>
  </message>
  <message>
   <source>interaction</source>
   <translation>交互项，交互作用</translation>
  </message>
  <message>
   <source>A product of two columns, which lets the effect of one depend on the other.</source>
   <translation>两列的乘积，它让一列的效应随另一列而变。</translation>
  </message>
  <message>
   <source>intercept, bias</source>
   <translation>截距，偏置</translation>
  </message>
  <message>
   <source>The score when every other term is 0.</source>
   <translation>其他各项都为 0 时的得分。</translation>
  </message>
  <message>
   <source>interval</source>
   <translation>置信区间，区间</translation>
  </message>
  <message>
   <source>A 95% interval is made by a rule that catches the true value in 95% of samples.</source>
   <translation>95% 区间的构造方法保证：反复抽样时，95% 的区间会包含真值。</translation>
  </message>
  <message>
   <source>KS</source>
   <translation>KS</translation>
  </message>
  <message>
   <source>The largest gap between recall and the false positive rate, over all thresholds.</source>
   <translation>在所有阈值中，召回率与假正率之差的最大值。</translation>
  </message>
  <message>
   <source>L1, lasso</source>
   <translation>L1，lasso</translation>
  </message>
  <message>
   <source>A penalty on the coefficients' absolute values. It sets the weakest to exactly 0.</source>
   <translation>对系数绝对值的惩罚。它把最弱的系数压到恰好为 0。</translation>
  </message>
  <message>
   <source>L2, ridge</source>
   <translation>L2，岭回归，岭惩罚</translation>
  </message>
  <message>
   <source>A penalty on the coefficients' squares. It shrinks all of them.</source>
   <translation>对系数平方的惩罚。它使所有系数都缩小。</translation>
  </message>
  <message>
   <source>What the gradient is multiplied by to give a step.</source>
   <translation>梯度乘以它，就是一步的大小。</translation>
  </message>
  <message>
   <source>least squares, squared error</source>
   <translation>最小二乘，平方误差</translation>
  </message>
  <message>
   <source>Fitting by making the squared gaps between prediction and outcome small, as linear regression does.</source>
   <translation>像线性回归那样，让预测与结果之差的平方尽量小的拟合方法。</translation>
  </message>
  <message>
   <source>How unusual a row's features are, and so how hard it can pull on the fit.</source>
   <translation>一行的特征有多反常，因而能对拟合施加多大的拉力。</translation>
  </message>
  <message>
   <source>likelihood, log-likelihood</source>
   <translation>似然，对数似然</translation>
  </message>
  <message>
   <source>The probability that the model gives to all the labels that were seen. The fit makes it as large as it can.</source>
   <translation>模型赋予全部已观测标签的概率。拟合就是让它尽可能大。</translation>
  </message>
  <message>
   <source>log-odds, logit</source>
   <translation>对数几率，logit</translation>
  </message>
  <message>
   <source>The logarithm of the odds. In logistic regression it is the score.</source>
   <translation>几率的对数。在逻辑回归中它就是得分。</translation>
  </message>
  <message>
   <source>One number for how badly the model fits. Training makes it small.</source>
   <translation>用一个数表示模型拟合得有多差。训练就是让它变小。</translation>
  </message>
  <message>
   <source>marginal effect</source>
   <translation>边际效应</translation>
  </message>
  <message>
   <source>The average change in probability for one more unit of a feature.</source>
   <translation>特征每增加一个单位，概率平均改变多少。</translation>
  </message>
  <message>
   <source>Predicted to be of another class than it is.</source>
   <translation>预测类别与真实类别不符。</translation>
  </message>
  <message>
   <source>Newton's method, Newton</source>
   <translation>牛顿法</translation>
  </message>
  <message>
   <source>Training that uses the loss's curvature as well as its slope, and so needs few steps.</source>
   <translation>既用损失的斜率又用其曲率的训练方法，因此所需步数很少。</translation>
  </message>
  <message>
   <source>noise</source>
   <translation>噪声</translation>
  </message>
  <message>
   <source>The part of the outcome that the features cannot explain.</source>
   <translation>结果中特征无法解释的那一部分。</translation>
  </message>
  <message>
   <source>The probability of yes divided by that of no. A probability of 0.8 is odds of 4.</source>
   <translation>“是”的概率除以“否”的概率。概率 0.8 就是几率 4。</translation>
  </message>
  <message>
   <source>What the odds are multiplied by for one more unit of a feature, or for a level against its reference.</source>
   <translation>特征增加一个单位（或某个水平相对于参照）时，几率要乘的倍数。医学文献中也叫优势比或比值比。</translation>
  </message>
  <message>
   <source>one-vs-rest, classifier</source>
   <translation>一对其余，分类器</translation>
  </message>
  <message>
   <source>A separate yes-or-no model, or classifier, for each class. The most confident one wins.</source>
   <translation>为每个类别单独训练一个“是或否”模型，即分类器。最有把握的那个胜出。</translation>
  </message>
  <message>
   <source>optimiser</source>
   <translation>优化器</translation>
  </message>
  <message>
   <source>The rule that turns gradients into steps.</source>
   <translation>根据梯度确定每一步如何更新的规则。</translation>
  </message>
  <message>
   <source>optimum, exact fit</source>
   <translation>最优解，精确拟合</translation>
  </message>
  <message>
   <source>The coefficients with the least loss.</source>
   <translation>使损失最小的那组系数。</translation>
  </message>
  <message>
   <source>overfitting, overfit</source>
   <translation>过拟合</translation>
  </message>
  <message>
   <source>Learning the accidents of the training rows, so that new rows are predicted worse.</source>
   <translation>把训练行里的偶然性也学了进去，以致对新数据预测得更差。</translation>
  </message>
  <message>
   <source>p-value</source>
   <translation>p 值</translation>
  </message>
  <message>
   <source>The chance of an effect at least this large if there were truly none.</source>
   <translation>假如其实没有效应，观测到这么大或更大效应的概率。</translation>
  </message>
  <message>
   <source>Of the rows predicted positive, the share that are.</source>
   <translation>被预测为正类的行中，确实是正类的比例。</translation>
  </message>
  <message>
   <source>How likely the model finds a class, from 0 to 1.</source>
   <translation>模型认为某个类别出现的可能性大小，取值从 0 到 1。</translation>
  </message>
  <message>
   <source>probit</source>
   <translation>probit</translation>
  </message>
  <message>
   <source>The model that turns a score into a probability by the normal distribution, in the place of the sigmoid.</source>
   <translation>用正态分布而不是 sigmoid 把得分变成概率的模型。</translation>
  </message>
  <message>
   <source>Of the rows that are positive, the share predicted so.</source>
   <translation>确实是正类的行中，被预测为正类的比例。</translation>
  </message>
  <message>
   <source>reference, reference level, baseline</source>
   <translation>参照，参照水平，基准</translation>
  </message>
  <message>
   <source>The level or class that the others are compared with.</source>
   <translation>用作比较基准的那个水平或类别。</translation>
  </message>
  <message>
   <source>regularisation, penalty</source>
   <translation>正则化，惩罚</translation>
  </message>
  <message>
   <source>Adding a price on large coefficients to the loss, which guards against overfitting.</source>
   <translation>在损失中加入对大系数的惩罚，以防止过拟合。</translation>
  </message>
  <message>
   <source>residual</source>
   <translation>残差</translation>
  </message>
  <message>
   <source>What was observed, less what the model predicted.</source>
   <translation>观测值减去模型的预测值。</translation>
  </message>
  <message>
   <source>ROC</source>
   <translation>ROC</translation>
  </message>
  <message>
   <source>Recall against the false positive rate, with a point for every threshold.</source>
   <translation>以假正率为横轴、召回率为纵轴的曲线，每个阈值对应一个点。</translation>
  </message>
  <message>
   <source>The weighted sum of a row's terms, written z. The sigmoid turns it into a probability.</source>
   <translation>一行各项的加权和，记作 z。sigmoid 把它变成概率。</translation>
  </message>
  <message>
   <source>separation, no finite optimum</source>
   <translation>完全分离，分离，无有限最优解，没有有限的最优解</translation>
  </message>
  <message>
   <source>When some cut divides the classes perfectly, steeper is always better, and no best fit exists.</source>
   <translation>如果一刀就能把各类完全分开，曲线就越陡越好，最佳拟合并不存在。</translation>
  </message>
  <message>
   <source>sigmoid</source>
   <translation>sigmoid</translation>
  </message>
  <message>
   <source>The S-shaped function σ(z) = 1/(1 + exp(−z)), which squeezes any score to between 0 and 1.</source>
   <translation>S 形函数 σ(z) = 1/(1 + exp(−z))，它把任何得分压缩到 0 和 1 之间。</translation>
  </message>
  <message>
   <source>simplex</source>
   <translation>单纯形</translation>
  </message>
  <message>
   <source>The triangle that holds every set of three probabilities that add up to 1.</source>
   <translation>一个三角形，其中每一点都是一组和为 1 的三个概率。</translation>
  </message>
  <message>
   <source>softmax</source>
   <translation>softmax</translation>
  </message>
  <message>
   <source>Turns one score for each class into probabilities that add up to 1.</source>
   <translation>把各类别的得分变成总和为 1 的概率。</translation>
  </message>
  <message>
   <source>spline</source>
   <translation>样条</translation>
  </message>
  <message>
   <source>A smooth curve joined from cubic pieces, for an effect that is not a straight line.</source>
   <translation>由几段三次曲线光滑拼接而成，用来表示不是直线的效应。</translation>
  </message>
  <message>
   <source>standard deviation, SD</source>
   <translation>标准差</translation>
  </message>
  <message>
   <source>The typical distance of values from their mean.</source>
   <translation>各个值与其均值的典型距离。</translation>
  </message>
  <message>
   <source>standard error, std. error, SE</source>
   <translation>标准误</translation>
  </message>
  <message>
   <source>How much an estimate would vary from sample to sample.</source>
   <translation>估计值在不同样本之间会波动多少。</translation>
  </message>
  <message>
   <source>standardise, standardised, standardising</source>
   <translation>标准化</translation>
  </message>
  <message>
   <source>To subtract a feature's mean and divide by its standard deviation, so that all features are on one scale.</source>
   <translation>减去特征的均值，再除以其标准差，使所有特征处于同一尺度。</translation>
  </message>
  <message>
   <source>stochastic descent, stochastic</source>
   <translation>随机梯度下降</translation>
  </message>
  <message>
   <source>Descent in which each step looks at one row, chosen by lot.</source>
   <translation>每一步只看随机抽到的一行的梯度下降。</translation>
  </message>
  <message>
   <source>term</source>
   <translation>项</translation>
  </message>
  <message>
   <source>Something that gets a coefficient: a feature, a power, a product or a level.</source>
   <translation>模型中带有一个系数的量：特征、幂、乘积或某个水平。</translation>
  </message>
  <message>
   <source>The probability above which the positive class is predicted.</source>
   <translation>概率超过它，就预测为正类。</translation>
  </message>
  <message>
   <source>utility</source>
   <translation>效用</translation>
  </message>
  <message>
   <source>A hidden worth behind a choice. The choice is yes when it is above zero.</source>
   <translation>选择背后看不见的价值。效用大于零，就选“是”。</translation>
  </message>
  <message>
   <source>variance inflation, VIF</source>
   <translation>方差膨胀，VIF</translation>
  </message>
  <message>
   <source>How many times a coefficient's variance is enlarged by its term's likeness to the others.</source>
   <translation>某一项因与其他项相关，其系数的方差被放大的倍数。</translation>
  </message>
  <message>
   <source>The threshold with the most recall less false positive rate.</source>
   <translation>使召回率与假正率之差最大的阈值。</translation>
  </message>
  <message>
   <source>{story}, synthetic</source>
   <translation>{story}（合成数据）</translation>
  </message>
  <message>
   <source>An exam</source>
   <translation>一场考试</translation>
  </message>
  <message>
   <source>hours of study</source>
   <translation>学习时长</translation>
  </message>
  <message>
   <source>failed</source>
   <translation>不及格</translation>
  </message>
  <message>
   <source>passed</source>
   <translation>及格</translation>
  </message>
  <message>
   <source>result</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>hours of sleep</source>
   <translation>睡眠时长</translation>
  </message>
  <message>
   <source>From a line to a probability</source>
   <translation>从直线到概率</translation>
  </message>
  <message>
   <source>A line is no probability</source>
   <translation>直线不是概率</translation>
  </message>
  <message>
   <source>Will a student pass? Each of these {rows} invented students sits at $y = 1$ for a pass, or $y = 0$ for a fail. Least squares fits a line:
$$z = \theta_0 + \theta_1 x$$
Could its height, the **score** $z$, be the chance of passing?</source>
   <translation>学生能及格吗？这 {rows} 名虚构的学生，及格的画在 $y = 1$，不及格的画在 $y = 0$。用最小二乘拟合一条直线：
$$z = \theta_0 + \theta_1 x$$
它的高度，即**得分** $z$，能当作及格的概率吗？</translation>
  </message>
  <message>
   <source>For how many students is the line below 0 or above 1?</source>
   <translation>直线对多少名学生的预测值低于 0 或高于 1？</translation>
  </message>
  <message>
   <source>Find where the line crosses 0 and 1, and count the students beyond.</source>
   <translation>找到直线穿过 0 和 1 的位置，数一数两头之外的学生。</translation>
  </message>
  <message>
   <source>A chance below 0 or above 1 means nothing, so a line cannot be a probability.</source>
   <translation>低于 0 或高于 1 的概率毫无意义，所以直线不能当作概率。</translation>
  </message>
  <message>
   <source>Squeeze it with the sigmoid</source>
   <translation>Sigmoid 把得分变成概率</translation>
  </message>
  <message>
   <source>Keep a straight line for the score, but squeeze it to between 0 and 1 with the **sigmoid**:
$$h = \sigma(z) = \frac{1}{1 + e^{-z}}$$
This is logistic regression.</source>
   <translation>得分仍是一条直线，但用 **sigmoid** 函数把它压缩到 0 和 1 之间：
$$h = \sigma(z) = \frac{1}{1 + e^{-z}}$$
这就是逻辑回归。</translation>
  </message>
  <message>
   <source>After how many hours is the chance of passing even?</source>
   <translation>学习多少小时，及格的概率恰好是一半？</translation>
  </message>
  <message>
   <source>Point at the curve, and find where its height is 0.5.</source>
   <translation>把鼠标移到曲线上，找高度为 0.5 的位置。</translation>
  </message>
  <message>
   <source>There the score is 0. Above this **threshold** we predict a pass. A ring marks each student for whom that is wrong.</source>
   <translation>那里的得分是 0。高于这个**阈值**就预测及格。预测错的学生用圆圈标出。</translation>
  </message>
  <message>
   <source>Far points drag the line</source>
   <translation>远处的点会拖动直线</translation>
  </message>
  <message>
   <source>Add some very keen students, who all pass. That is no surprise, and should change nothing.
Yet the line, here cut off at 0 and 1, has flattened. It now gets {errors} students wrong.</source>
   <translation>再加入几名格外用功的学生，他们都及格了。这在意料之中，本不该改变什么。
可是直线（这里在 0 和 1 处截断）变平了，现在判错了 {errors} 名学生。</translation>
  </message>
  <message>
   <source>More than the line</source>
   <translation>比直线多</translation>
  </message>
  <message>
   <source>Fewer than the line</source>
   <translation>比直线少</translation>
  </message>
  <message>
   <source>Just as many</source>
   <translation>一样多</translation>
  </message>
  <message>
   <source>Fit the sigmoid to the same students. How many will it get wrong?</source>
   <translation>对同一批学生拟合 sigmoid，会判错多少人？</translation>
  </message>
  <message>
   <source>Does a sigmoid mind a student who passes with a very high score?</source>
   <translation>一名及格的学生得分极高，sigmoid 会在意吗？</translation>
  </message>
  <message>
   <source>Least squares counts a score above 1 as an error, so far points drag it. The sigmoid is already at 1 there, and gets only {after.errors} wrong.</source>
   <translation>最小二乘把超过 1 的得分也算作误差，所以会被远处的点拖着走。sigmoid 在那里已经是 1，只判错 {after.errors} 人。</translation>
  </message>
  <message>
   <source>Why not a sharp step?</source>
   <translation>为什么不用阶跃函数？</translation>
  </message>
  <message>
   <source>A very steep sigmoid is almost a step: certain to fail below {crossing:.1f} hours, certain to pass above. Yet {errors} students prove it wrong.
And a true step is flat on both sides. Nudge it, and almost always no prediction changes, so nothing says which way is better.</source>
   <translation>极陡的 Sigmoid 几乎就是阶跃函数：不到 {crossing:.1f} 小时必定不及格，超过则必定及格。可是有 {errors} 名学生偏偏相反。
而且真正的阶跃函数两侧都是平的：稍稍挪动它，预测几乎总是不变，也就无从知道往哪边调更好。</translation>
  </message>
  <message>
   <source>Steeper still</source>
   <translation>更陡</translation>
  </message>
  <message>
   <source>Much gentler</source>
   <translation>平缓得多</translation>
  </message>
  <message>
   <source>What will the best-fitting sigmoid look like?</source>
   <translation>拟合最好的 sigmoid 会是什么样？</translation>
  </message>
  <message>
   <source>What chance would you give a student in the mixed stretch?</source>
   <translation>在及格与不及格混杂的那一段，你会给多大的概率？</translation>
  </message>
  <message>
   <source>The best fit admits doubt where passes and fails are mixed.</source>
   <translation>在两种结果混杂的地方，最佳拟合会承认自己没有把握。</translation>
  </message>
  <message>
   <source>Their logarithm is the score, a straight line:
$$\ln\frac{h}{1-h} = \theta_0 + \theta_1 x$$
So it is a regression: of the **log-odds** on $x$.</source>
   <translation>几率的对数就是得分，是一条直线：
$$\ln\frac{h}{1-h} = \theta_0 + \theta_1 x$$
所以它确实是回归：**对数几率**对 $x$ 的回归。</translation>
  </message>
  <message>
   <source>Why it is called regression</source>
   <translation>为什么叫“回归”</translation>
  </message>
  <message>
   <source>The **odds** of a pass are $h/(1 - h)$: a chance of 0.8 is odds of 4. Every further hour multiplies them by the same factor, here {odds_ratio[1]:.2f}.</source>
   <translation>及格的**几率**是 $h/(1 - h)$：概率 0.8 就是几率 4。每多学一小时，几率都乘以同一个倍数，这里是 {odds_ratio[1]:.2f}。</translation>
  </message>
  <message>
   <source>A student’s chance is 0.5. What is it with one more hour?</source>
   <translation>某学生及格的概率是 0.5。多学一小时后是多少？</translation>
  </message>
  <message>
   <source>A chance of 0.5 is odds of 1. Multiply, and then use h = odds / (1 + odds).</source>
   <translation>概率 0.5 就是几率 1。先乘上倍数，再用 h = 几率 / (1 + 几率)。</translation>
  </message>
  <message>
   <source>The odds go from 1 to {odds_ratio[1]:.2f}. Only the probability is curved.</source>
   <translation>几率从 1 变为 {odds_ratio[1]:.2f}。呈 S 形弯曲的只是概率。</translation>
  </message>
  <message>
   <source>Two features</source>
   <translation>两个特征</translation>
  </message>
  <message>
   <source>With two inputs, called **features**, the score has one more term:
$$z = \theta^T x = \theta_0 + \theta_1 x_1 + \theta_2 x_2$$
Each $\theta$ is a **coefficient**. The **boundary** is where the prediction changes from fail to pass.</source>
   <translation>有两个输入（称为**特征**）时，得分多出一项：
$$z = \theta^T x = \theta_0 + \theta_1 x_1 + \theta_2 x_2$$
每个 $\theta$ 都是一个**系数**。预测从不及格变为及格的地方就是**边界**。</translation>
  </message>
  <message>
   <source>Draw where you expect the boundary.</source>
   <translation>画出你预想的边界。</translation>
  </message>
  <message>
   <source>One straight stroke, with most passes on one side and most fails on the other.</source>
   <translation>画一条直线，让及格的大多在一侧，不及格的大多在另一侧。</translation>
  </message>
  <message>
   <source>It is where the score is 0, and that is a straight line. The sigmoid does not bend it.</source>
   <translation>边界是得分为 0 的地方，那是一条直线。sigmoid 不会把它变弯。</translation>
  </message>
  <message>
   <source>It is a surface over both features. The threshold is a level sheet, which cuts it along a line.</source>
   <translation>它是两个特征上方的一张曲面。阈值是一个水平面，与曲面交于一条直线。</translation>
  </message>
  <message>
   <source>From above, the height is only a colour, and the cut is the boundary.</source>
   <translation>从正上方看，高度只剩下颜色，那条交线就是边界。</translation>
  </message>
  <message>
   <source>From the curve to the plane</source>
   <translation>从曲线到平面</translation>
  </message>
  <message>
   <source>Where has the S-curve gone? Here are the same students, with the chance of a pass as a height. From this side it is the sigmoid.</source>
   <translation>S 形曲线去哪儿了？还是这些学生，现在用高度表示及格的概率。从这个侧面看，它就是 sigmoid。</translation>
  </message>
  <message>
   <source>Drag the picture to turn it yourself.</source>
   <translation>拖动图像，自己转一转。</translation>
  </message>
  <message>
   <source>Score, probability, decision</source>
   <translation>得分、概率、决策</translation>
  </message>
  <message>
   <source>A prediction takes three steps:
- the features give a **score**;
- the sigmoid makes it a **probability**;
- above the threshold, the **decision** is “pass”.</source>
   <translation>一次预测分三步：
- 由特征算出**得分**；
- sigmoid 把得分变成**概率**；
- 概率高于阈值，**决策**就是“及格”。</translation>
  </message>
  <message>
   <source>It rises</source>
   <translation>上升</translation>
  </message>
  <message>
   <source>It falls</source>
   <translation>下降</translation>
  </message>
  <message>
   <source>It stays the same</source>
   <translation>不变</translation>
  </message>
  <message>
   <source>Raise the threshold to 0.9. What happens to the number of students wrongly expected to pass?</source>
   <translation>把阈值提高到 0.9。被误判为能及格的人数会怎样？</translation>
  </message>
  <message>
   <source>Is it now easier or harder to be called a pass?</source>
   <translation>现在被判为及格，是更容易还是更难？</translation>
  </message>
  <message>
   <source>The boundary slides towards the passes, and stays straight. The model is the same; only the decision is stricter.</source>
   <translation>边界向及格的一侧平移，仍是直线。模型没有变，只是决策更严格了。</translation>
  </message>
  <message>
   <source>A shop</source>
   <translation>一家商店</translation>
  </message>
  <message>
   <source>quality</source>
   <translation>质量</translation>
  </message>
  <message>
   <source>price</source>
   <translation>价格</translation>
  </message>
  <message>
   <source>choice</source>
   <translation>选择</translation>
  </message>
  <message>
   <source>Hidden utility: probit and logit</source>
   <translation>潜在效用：Probit 与 Logit</translation>
  </message>
  <message>
   <source>Will the customer buy?</source>
   <translation>顾客会买吗？</translation>
  </message>
  <message>
   <source>Invented customers each see an offer of quality $x_1$ and price $x_2$, where 0 is average. They buy if its utility, its worth to them, is above zero:
$$u = \theta^T x + \varepsilon &gt; 0$$
The noise $\varepsilon$ is mood, taste and all that we cannot measure. We see only the choice.</source>
   <translation>每位虚构的顾客面对一件质量为 $x_1$、价格为 $x_2$ 的商品（0 表示平均水平）。若效用，即它对顾客的价值，大于零就购买：
$$u = \theta^T x + \varepsilon &gt; 0$$
噪声 $\varepsilon$ 代表心情、喜好等一切测不到的因素。我们只能看到选择。</translation>
  </message>
  <message>
   <source>More</source>
   <translation>更多</translation>
  </message>
  <message>
   <source>Fewer</source>
   <translation>更少</translation>
  </message>
  <message>
   <source>Lower the noise to 0.3. How many customers will choose against the line?</source>
   <translation>把噪声降到 0.3。选择与直线预测不符的顾客会更多还是更少？</translation>
  </message>
  <message>
   <source>Only noise can carry a customer across the line. With less of it, {errors} such customers become {after.errors}.</source>
   <translation>只有噪声才能让顾客越过这条线。噪声小了，这样的顾客从 {errors} 位变为 {after.errors} 位。</translation>
  </message>
  <message>
   <source>A probability is an area</source>
   <translation>概率是一块面积</translation>
  </message>
  <message>
   <source>For one offer the score $\theta^T x$ is fixed, and noise spreads the utility around it. The chance of a sale is the area above zero.
With standard normal noise, that area is called $\Phi$:
$$P(u &gt; 0) = \Phi(\theta^T x)$$
This is the probit model.</source>
   <translation>对一件给定的商品，得分 $\theta^T x$ 是确定的，噪声使效用散布在它周围。成交的概率就是零点右侧的面积。
若噪声服从标准正态分布，这块面积记作 $\Phi$：
$$P(u &gt; 0) = \Phi(\theta^T x)$$
这就是 Probit 模型。</translation>
  </message>
  <message>
   <source>Click a customer on the line. What is the area there?</source>
   <translation>点击一位正好在线上的顾客。那里的面积是多少？</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>是</translation>
  </message>
  <message>
   <source>No, less likely</source>
   <translation>不，可能性更小</translation>
  </message>
  <message>
   <source>The circled customer’s score is {score:.2f}. Is a sale likelier than not?</source>
   <translation>圈出的顾客得分为 {score:.2f}。购买比不买的可能性更大吗？</translation>
  </message>
  <message>
   <source>Is more of the bell to the right of zero, or to the left?</source>
   <translation>钟形曲线的大部分在零的右边还是左边？</translation>
  </message>
  <message>
   <source>The bell is centred on the score, and the area above zero is {probability:.2f}.</source>
   <translation>钟形曲线以得分为中心，大于零的那部分面积是 {probability:.2f}。</translation>
  </message>
  <message>
   <source>Choices reveal the utility</source>
   <translation>从选择反推效用</translation>
  </message>
  <message>
   <source>We made these data, so we know the truth: $x_1$ weighs {true_coefficient[1]:.1f} and $x_2$ weighs {true_coefficient[2]:.1f}. From {rows} choices alone, probit finds {coefficient[1]:.2f} and {coefficient[2]:.2f}.</source>
   <translation>数据是我们生成的，所以知道真相：$x_1$ 的权重是 {true_coefficient[1]:.1f}，$x_2$ 的是 {true_coefficient[2]:.1f}。仅凭 {rows} 次选择，probit 估计出 {coefficient[1]:.2f} 和 {coefficient[2]:.2f}。</translation>
  </message>
  <message>
   <source>Double the noise, and keep the true weights. What weight will probit find for $x_1$?</source>
   <translation>真实权重不变，把噪声加倍。probit 估计出的 $x_1$ 的权重会是多少？</translation>
  </message>
  <message>
   <source>Doubling the noise changes the same choices as halving every weight.</source>
   <translation>噪声加倍与所有权重减半，对选择的影响完全一样。</translation>
  </message>
  <message>
   <source>Scaling all utilities changes no choice. So we only ever learn the weights relative to the size of the noise.</source>
   <translation>把所有效用同比例缩放，不会改变任何选择。所以我们只能得知权重相对于噪声的大小。</translation>
  </message>
  <message>
   <source>Stretch the score by 1.702, and the two curves differ by less than 0.01.</source>
   <translation>把得分放大到 1.702 倍，两条曲线处处相差不到 0.01。</translation>
  </message>
  <message>
   <source>Other noise gives the sigmoid</source>
   <translation>换一种噪声，得到 Sigmoid</translation>
  </message>
  <message>
   <source>Let the noise be logistic instead: also a bell, with heavier tails. The area above zero is then exactly the sigmoid:
$$P(u &gt; 0) = \sigma(\theta^T x)$$
This is the logit model: logistic regression. Its noise is wider, so its curve is gentler. With no noise, we would have the step.</source>
   <translation>改用 Logistic 分布的噪声：同样是钟形，但尾部更厚。这时零点右侧的面积恰好是 Sigmoid：
$$P(u &gt; 0) = \sigma(\theta^T x)$$
这就是 Logit 模型，即逻辑回归。它的噪声更分散，曲线也就更平缓。若没有噪声，得到的就是阶跃函数。</translation>
  </message>
  <message>
   <source>Two scales, one boundary</source>
   <translation>两种尺度，同一条边界</translation>
  </message>
  <message>
   <source>The **link function** leads from the probability back to the score. For logit it is the log-odds, and for probit the inverse of $\Phi$.
Here is the logit fit, in which quality weighs {coefficient[1]:.2f}.</source>
   <translation>**连接函数**把概率变回得分。logit 用的是对数几率，probit 用的是 $\Phi$ 的反函数。
这是 logit 的拟合，其中质量的权重是 {coefficient[1]:.2f}。</translation>
  </message>
  <message>
   <source>What will quality weigh in the probit fit?</source>
   <translation>在 probit 的拟合中，质量的权重会是多少？</translation>
  </message>
  <message>
   <source>The last scene stretched the score by 1.702.</source>
   <translation>上一个场景把得分放大到了 1.702 倍。</translation>
  </message>
  <message>
   <source>The boundaries all but coincide: nearly the same belief, on two scales. From here on we use logit, whose formulas are simpler.</source>
   <translation>两条边界几乎重合：几乎相同的判断，只是尺度不同。此后我们都用公式更简单的 logit。</translation>
  </message>
  <message>
   <source>extra hours</source>
   <translation>多学的小时数</translation>
  </message>
  <message>
   <source>From likelihood to cross-entropy</source>
   <translation>从似然到交叉熵</translation>
  </message>
  <message>
   <source>How likely was what happened?</source>
   <translation>已发生的事有多大可能？</translation>
  </message>
  <message>
   <source>Which curve suits these {rows} invented students best? Treat each result as the toss of a biased coin, a **Bernoulli** trial, with chance $h$ of a pass:
$$P(y \mid x) = h^y\,(1 - h)^{1 - y}$$
Each upper bar is as long as that chance.</source>
   <translation>哪条曲线最适合这 {rows} 名虚构的学生？把每个结果看作抛一枚不均匀的硬币，即一次**伯努利**试验，及格的概率为 $h$：
$$P(y \mid x) = h^y\,(1 - h)^{1 - y}$$
上图中每根竖条的长度就是这个概率。</translation>
  </message>
  <message>
   <source>The marked student has $y = {label}$, and the curve gives $h = {probability:.2f}$. What is $P(y \mid x)$?</source>
   <translation>标出的学生 $y = {label}$，曲线给出 $h = {probability:.2f}$。$P(y \mid x)$ 是多少？</translation>
  </message>
  <message>
   <source>Anything to the power 0 is 1.</source>
   <translation>任何数的 0 次方都是 1。</translation>
  </message>
  <message>
   <source>The formula is $h$ for a pass, and $1 - h$ for a fail: the chance of what really happened.</source>
   <translation>及格时这个式子等于 $h$，不及格时等于 $1 - h$：即实际发生的结果的概率。</translation>
  </message>
  <message>
   <source>Make the data likely</source>
   <translation>让数据最有可能出现</translation>
  </message>
  <message>
   <source>If the students are independent, their chances multiply. The product is the **likelihood** of the coefficients:
$$L(\theta) = \prod_i P(y_i \mid x_i)$$
This flat curve gives everyone a half, so $L = 0.5^{{rows}}$, about one in a thousand.</source>
   <translation>如果学生彼此独立，概率就可以相乘。这个乘积叫作系数的**似然**：
$$L(\theta) = \prod_i P(y_i \mid x_i)$$
这条水平的曲线给每个人的概率都是一半，所以 $L = 0.5^{{rows}}$，约为千分之一。</translation>
  </message>
  <message>
   <source>Drag the curve’s handles until $L$ is four times as large.</source>
   <translation>拖动曲线上的手柄，让 $L$ 增大到四倍。</translation>
  </message>
  <message>
   <source>Lift the right handle, so that the long bars outnumber the short.</source>
   <translation>把右边的手柄往上抬，让长竖条多于短竖条。</translation>
  </message>
  <message>
   <source>The best curve has the **maximum likelihood**. No drag can beat it.</source>
   <translation>最好的曲线具有**最大似然**，怎么拖也超不过它。</translation>
  </message>
  <message>
   <source>Logarithms turn it into a sum</source>
   <translation>取对数，乘积变成求和</translation>
  </message>
  <message>
   <source>With {rows} synthetic points, even the best likelihood is tiny. So take its logarithm, which turns the product into a sum:
$$\ln L = \sum_i \ln P(y_i \mid x_i)$$
Here that is {log_likelihood:.0f}.</source>
   <translation>有 {rows} 个合成数据点时，即使最大的似然也小得可怜。于是取对数，把乘积变成求和：
$$\ln L = \sum_i \ln P(y_i \mid x_i)$$
这里是 {log_likelihood:.0f}。</translation>
  </message>
  <message>
   <source>About what will $\ln L$ be for 2,000 such points?</source>
   <translation>换成 2,000 个这样的点，$\ln L$ 大约是多少？</translation>
  </message>
  <message>
   <source>Ten times the points gives ten times the terms in the sum.</source>
   <translation>点数是十倍，求和的项数也是十倍。</translation>
  </message>
  <message>
   <source>$L$ itself would round to zero in a computer. Its logarithm rises whenever $L$ does, so the same coefficients win.</source>
   <translation>$L$ 本身在计算机里会被舍入为零。$L$ 增大时它的对数也增大，所以最优的系数不变。</translation>
  </message>
  <message>
   <source>Cross-entropy: the mean surprise</source>
   <translation>交叉熵：平均的意外程度</translation>
  </message>
  <message>
   <source>Put in the Bernoulli chance, flip the sign, and average. That is the **cross-entropy**, a **loss** to minimise:
$$J = -\frac{1}{n} \sum_i \big[\, y_i \ln h_i + (1 - y_i) \ln(1 - h_i) \big]$$
A larger student has more loss. This poor line has $J = {loss:.2f}$.</source>
   <translation>代入伯努利概率，取负号，再求平均，就得到**交叉熵**，即要最小化的**损失**：
$$J = -\frac{1}{n} \sum_i \big[\, y_i \ln h_i + (1 - y_i) \ln(1 - h_i) \big]$$
点越大，该学生的损失越大。这条糟糕的直线 $J = {loss:.2f}$。</translation>
  </message>
  <message>
   <source>Point at the line, and drag its handles. Get $J$ under 0.45.</source>
   <translation>把鼠标移到直线上，拖动手柄，让 $J$ 低于 0.45。</translation>
  </message>
  <message>
   <source>Turn the line until the largest points have shrunk.</source>
   <translation>转动直线，直到最大的那些点缩小。</translation>
  </message>
  <message>
   <source>The least $J$, here {best_loss:.2f}, is the greatest likelihood.</source>
   <translation>$J$ 最小（这里是 {best_loss:.2f}）时，似然就最大。</translation>
  </message>
  <message>
   <source>Sure and wrong costs most</source>
   <translation>自信的错误代价最大</translation>
  </message>
  <message>
   <source>A student who passed costs
$$-\ln h = \ln(1 + e^{-z})$$
This log-loss fades when the model is sure and right, and grows without limit when it is sure and wrong. Counting mistakes (0/1) gives no slope to follow. A line’s squared error punishes even being very right.</source>
   <translation>一名及格学生的损失是
$$-\ln h = \ln(1 + e^{-z})$$
这就是对数损失：模型自信且正确时，它趋于零；自信却错误时，它无限增大。只数错误个数（0/1）没有梯度可循；直线的平方误差则连“非常正确”也要惩罚。</translation>
  </message>
  <message>
   <source>A student passed, with a score of {score:.1f}. What is the log-loss of that?</source>
   <translation>一名学生及格了，得分为 {score:.1f}。对数损失是多少？</translation>
  </message>
  <message>
   <source>Read the black curve at the dashed line.</source>
   <translation>读出黑色曲线在虚线处的高度。</translation>
  </message>
  <message>
   <source>A score of 0 costs $\ln 2 = 0.69$. Far on the wrong side, each unit of score costs one more.</source>
   <translation>得分为 0 时损失是 $\ln 2 = 0.69$。错得很远时，得分每差一个单位，损失就多 1。</translation>
  </message>
  <message>
   <source>Gradient descent</source>
   <translation>梯度下降</translation>
  </message>
  <message>
   <source>Put features on one scale</source>
   <translation>把特征放到同一尺度</translation>
  </message>
  <message>
   <source>Before training, each feature is **standardised**, by its mean and its standard deviation:
$$x \leftarrow \frac{x - \bar{x}}{s}$$
These invented students studied {mean[1]:.1f} hours on average, with $s = {deviation[1]:.1f}$.</source>
   <translation>训练之前，先用均值和标准差把每个特征**标准化**：
$$x \leftarrow \frac{x - \bar{x}}{s}$$
这些虚构的学生平均学习 {mean[1]:.1f} 小时，$s = {deviation[1]:.1f}$。</translation>
  </message>
  <message>
   <source>What do 16 hours become?</source>
   <translation>16 小时标准化后是多少？</translation>
  </message>
  <message>
   <source>Subtract the mean first, and then divide.</source>
   <translation>先减均值，再除以标准差。</translation>
  </message>
  <message>
   <source>It says how many standard deviations above the mean that is. The fit stays the same, but the search for it gets easier, as you will see.</source>
   <translation>它表示比均值高出几个标准差。拟合结果不变，但找起来更容易，稍后就会看到。</translation>
  </message>
  <message>
   <source>Going **down** the loss is going **up** the log-likelihood, so gradient ascent on $\ln L$ is this very rule.</source>
   <translation>损失**下降**就是对数似然**上升**，所以对 $\ln L$ 做梯度上升，正是同一条规则。</translation>
  </message>
  <message>
   <source>The loss is **convex**: one bowl, with no false bottoms.</source>
   <translation>损失是**凸函数**：像一只碗，没有假的谷底。</translation>
  </message>
  <message>
   <source>Walk downhill</source>
   <translation>沿着下坡走</translation>
  </message>
  <message>
   <source>No formula gives the best coefficients, so we search. Each place on the map is one curve; the contours show its loss. The **gradient** $g$ points uphill, so step the other way:
$$\theta \leftarrow \theta - \alpha\,g$$</source>
   <translation>最佳系数没有现成的公式，只能去找。图上每个位置代表一条曲线，等高线表示它的损失。**梯度** $g$ 指向上坡，所以朝反方向走：
$$\theta \leftarrow \theta - \alpha\,g$$</translation>
  </message>
  <message>
   <source>Click anywhere on the map to start there. Where does the path end?</source>
   <translation>在图上任意点一下，从那里出发。路径会停在哪里？</translation>
  </message>
  <message>
   <source>$$\frac{\partial \ell}{\partial h} = -\frac{y}{h} + \frac{1 - y}{1 - h} = \frac{h - y}{h(1 - h)}$$</source>
   <translation>$$\frac{\partial \ell}{\partial h} = -\frac{y}{h} + \frac{1 - y}{1 - h} = \frac{h - y}{h(1 - h)}$$</translation>
  </message>
  <message>
   <source>$$\frac{\partial h}{\partial z} = \sigma^{\prime} = \sigma(1 - \sigma) = h(1 - h)$$</source>
   <translation>$$\frac{\partial h}{\partial z} = \sigma^{\prime} = \sigma(1 - \sigma) = h(1 - h)$$</translation>
  </message>
  <message>
   <source>$$\frac{\partial \ell}{\partial z} = \frac{\partial \ell}{\partial h}\,\frac{\partial h}{\partial z} = h - y$$</source>
   <translation>$$\frac{\partial \ell}{\partial z} = \frac{\partial \ell}{\partial h}\,\frac{\partial h}{\partial z} = h - y$$</translation>
  </message>
  <message>
   <source>$$\frac{\partial \ell}{\partial \theta_j} = (h - y)\,x_j$$</source>
   <translation>$$\frac{\partial \ell}{\partial \theta_j} = (h - y)\,x_j$$</translation>
  </message>
  <message>
   <source>The gradient, line by line</source>
   <translation>逐行推导梯度</translation>
  </message>
  <message>
   <source>One student’s loss is
$$\ell = -y \ln h - (1 - y) \ln(1 - h)$$</source>
   <translation>一名学生的损失是
$$\ell = -y \ln h - (1 - y) \ln(1 - h)$$</translation>
  </message>
  <message>
   <source>This student has $y = {label}$ and $h = {probability:.2f}$. Guess the slope of $\ell$ by the score $z$.</source>
   <translation>这名学生 $y = {label}$，$h = {probability:.2f}$。猜一猜 $\ell$ 对得分 $z$ 的导数。</translation>
  </message>
  <message>
   <source>It is as simple as could be: how far h is above y.</source>
   <translation>简单得不能再简单：h 比 y 高多少。</translation>
  </message>
  <message>
   <source>The gradient is the error times the input: the purple numbers.</source>
   <translation>梯度就是误差乘以输入，即图中紫色的数。</translation>
  </message>
  <message>
   <source>Every error pulls</source>
   <translation>每个误差都是一股拉力</translation>
  </message>
  <message>
   <source>Average over the students:
$$g = \frac{1}{n} \sum_i (h_i - y_i)\,x_i$$
Each pulls by their error times their features (with a 1 for $\theta_0$). Larger points pull harder.</source>
   <translation>对所有学生取平均：
$$g = \frac{1}{n} \sum_i (h_i - y_i)\,x_i$$
每个人的拉力是其误差乘以其特征（$\theta_0$ 对应的特征是 1）。点越大，拉力越大。</translation>
  </message>
  <message>
   <source>It grows</source>
   <translation>变大</translation>
  </message>
  <message>
   <source>It shrinks</source>
   <translation>变小</translation>
  </message>
  <message>
   <source>As the run plays, what happens to the pull of most students?</source>
   <translation>随着训练进行，大多数学生的拉力会怎样？</translation>
  </message>
  <message>
   <source>What is h − y for a student who is predicted surely and rightly?</source>
   <translation>对预测得又准又有把握的学生，h − y 是多少？</translation>
  </message>
  <message>
   <source>Those safely on the right side all but stop pulling. At the best fit, the remaining pulls balance.</source>
   <translation>稳稳处在正确一侧的学生几乎不再施力。到达最佳拟合时，剩下的拉力恰好平衡。</translation>
  </message>
  <message>
   <source>Small steps crawl</source>
   <translation>步子太小，走得太慢</translation>
  </message>
  <message>
   <source>The **learning rate** $\alpha$ sets how far each step goes. At {rate}, descent heads the right way, but is still short of the bottom after {steps} steps.</source>
   <translation>**学习率** $\alpha$ 决定每一步走多远。学习率为 {rate} 时方向是对的，但 {steps} 步之后仍未到达谷底。</translation>
  </message>
  <message>
   <source>Choose a learning rate that converges within 25 steps.</source>
   <translation>选一个学习率，在 25 步之内收敛。</translation>
  </message>
  <message>
   <source>Try a hundred times as much. Too large fails too.</source>
   <translation>试试放大一百倍。太大也不行。</translation>
  </message>
  <message>
   <source>At {after.rate} it takes {after.steps} steps. They shorten by themselves as the ground levels out.</source>
   <translation>学习率为 {after.rate} 时只需 {after.steps} 步。地势变平，步子自然就变小了。</translation>
  </message>
  <message>
   <source>Big steps overshoot</source>
   <translation>步子太大，越过谷底</translation>
  </message>
  <message>
   <source>The gradient only tells us the slope underfoot. Let the rate be {rate}.</source>
   <translation>梯度只告诉我们脚下的坡度。把学习率设为 {rate}。</translation>
  </message>
  <message>
   <source>How high can the rate be before the zigzag no longer dies away?</source>
   <translation>学习率最大取多少，来回的振荡还能平息？</translation>
  </message>
  <message>
   <source>At its best</source>
   <translation>降到最低</translation>
  </message>
  <message>
   <source>A step that is too long does not stop at the bottom.</source>
   <translation>步子太大，就不会停在谷底。</translation>
  </message>
  <message>
   <source>Still jumping about</source>
   <translation>仍在上下跳动</translation>
  </message>
  <message>
   <source>Where will the loss be after {steps} steps?</source>
   <translation>{steps} 步之后，损失会怎样？</translation>
  </message>
  <message>
   <source>Each step leaps across the valley and lands high on the other side. More steps will not help.</source>
   <translation>每一步都跨过山谷，落到对面的高处。再多走几步也无济于事。</translation>
  </message>
  <message>
   <source>Why standardising helps</source>
   <translation>标准化为什么有用</translation>
  </message>
  <message>
   <source>Here training is in raw hours. The valley is long and narrow. A rate small enough for its steep walls crawls along its floor, and has not arrived after {steps} steps.</source>
   <translation>这里直接用原始的小时数训练，山谷又长又窄。为了不冲上陡壁，学习率必须很小，沿谷底就只能慢慢爬，{steps} 步后仍未到达。</translation>
  </message>
  <message>
   <source>Further from the bottom</source>
   <translation>离谷底更远</translation>
  </message>
  <message>
   <source>Nearer to the bottom</source>
   <translation>离谷底更近</translation>
  </message>
  <message>
   <source>Standardise, at the same rate. Where does the run end?</source>
   <translation>学习率不变，改用标准化。训练会停在哪里？</translation>
  </message>
  <message>
   <source>The valley rounds out, so one rate suits every direction.</source>
   <translation>山谷变圆了，同一个学习率适合所有方向。</translation>
  </message>
  <message>
   <source>That is no accident. Normal and Bernoulli outcomes are both of the **exponential family**:
$$P(y) = b(y)\,e^{\,y z - a(z)}$$</source>
   <translation>这不是巧合。正态分布和伯努利分布都属于**指数族**：
$$P(y) = b(y)\,e^{\,y z - a(z)}$$</translation>
  </message>
  <message>
   <source>Its mean is $h = a^{\prime}(z)$, so the slope of $-\ln P$ is always $h - y$. Such a model is a **generalised linear model**.</source>
   <translation>它的均值是 $h = a^{\prime}(z)$，所以 $-\ln P$ 的导数总是 $h - y$。这样的模型叫**广义线性模型**。</translation>
  </message>
  <message>
   <source>The same rule as linear regression</source>
   <translation>与线性回归同一条规则</translation>
  </message>
  <message>
   <source>Linear regression has the very same update:
$$\theta \leftarrow \theta - \frac{\alpha}{n} \sum_i (h_i - y_i)\,x_i$$
Only $h$ differs: $z$ there, $\sigma(z)$ here.</source>
   <translation>线性回归的更新规则与此完全相同：
$$\theta \leftarrow \theta - \frac{\alpha}{n} \sum_i (h_i - y_i)\,x_i$$
只有 $h$ 不同：那里是 $z$，这里是 $\sigma(z)$。</translation>
  </message>
  <message>
   <source>Batches, noise and Newton</source>
   <translation>批量、随机与牛顿法</translation>
  </message>
  <message>
   <source>One student at a time</source>
   <translation>一次只看一名学生</translation>
  </message>
  <message>
   <source>Batch descent reads all {rows} of these invented students before each step. With millions, that is slow. **Stochastic** descent steps after just one, who is lit:
$$\theta \leftarrow \theta - \alpha\,(h_i - y_i)\,x_i$$</source>
   <translation>批量梯度下降每走一步，都要看完全部 {rows} 名虚构的学生。数据上百万时，这就太慢了。**随机梯度下降**只看一名学生（图中高亮的）就走一步：
$$\theta \leftarrow \theta - \alpha\,(h_i - y_i)\,x_i$$</translation>
  </message>
  <message>
   <source>Press → again and again. Which students jolt the line?</source>
   <translation>反复按 →。哪些学生会让直线猛地一动？</translation>
  </message>
  <message>
   <source>Yes, often</source>
   <translation>会，而且经常</translation>
  </message>
  <message>
   <source>Never</source>
   <translation>绝不会</translation>
  </message>
  <message>
   <source>The step sees one student, and knows nothing of the others.</source>
   <translation>这一步只看到一名学生，对其他人一无所知。</translation>
  </message>
  <message>
   <source>Can such a step raise the loss of all the students?</source>
   <translation>这样的一步，会不会使全体学生的损失上升？</translation>
  </message>
  <message>
   <source>It is cheap, and right on average. But what helps one student may hurt the rest.</source>
   <translation>它计算量小，平均来看方向也对。但对一名学生有利的，可能对其他人不利。</translation>
  </message>
  <message>
   <source>Mini-batches calm the noise</source>
   <translation>小批量能减小噪声</translation>
  </message>
  <message>
   <source>**Mini-batch** descent averages the gradient over a small batch $B$:
$$g = \frac{1}{|B|} \sum_{i \in B} (h_i - y_i)\,x_i$$
This path sees 4 students at a time; the smooth, dashed one sees all {rows}.</source>
   <translation>**小批量**梯度下降在一小批样本 $B$ 上求梯度的平均：
$$g = \frac{1}{|B|} \sum_{i \in B} (h_i - y_i)\,x_i$$
这条路径每次看 4 名学生；平滑的虚线每次看全部 {rows} 名。</translation>
  </message>
  <message>
   <source>Further from the best fit</source>
   <translation>离最佳拟合更远</translation>
  </message>
  <message>
   <source>Nearer to the best fit</source>
   <translation>离最佳拟合更近</translation>
  </message>
  <message>
   <source>With batches of 64, where does the run end?</source>
   <translation>每批改为 64 人，训练会停在哪里？</translation>
  </message>
  <message>
   <source>The students’ noise partly cancels. The three methods differ only in which rows a step sees.</source>
   <translation>各个学生带来的噪声部分抵消了。三种方法的区别，只在于每一步看哪些行。</translation>
  </message>
  <message>
   <source>A fair race counts passes</source>
   <translation>公平的比赛按轮数计</translation>
  </message>
  <message>
   <source>Steps differ in cost, so count passes over the data, or **epochs**. In one pass batch descent takes a single step, and stochastic descent takes {rows}. All three runs have the same rate.</source>
   <translation>每一步的计算量不同，所以改为比较遍历数据的次数，即**轮次**。一轮之中，批量梯度下降只走一步，随机梯度下降走 {rows} 步。三者的学习率相同。</translation>
  </message>
  <message>
   <source>Which has the highest loss after two passes?</source>
   <translation>两轮之后，谁的损失最高？</translation>
  </message>
  <message>
   <source>Count the steps that each gets.</source>
   <translation>数一数各自能走多少步。</translation>
  </message>
  <message>
   <source>The loss is {after.pin1.loss:.2f} for batch, {after.loss:.2f} for mini-batch and {after.pin2.loss:.2f} for stochastic descent. Many rough steps beat a few exact ones.</source>
   <translation>批量梯度下降的损失是 {after.pin1.loss:.2f}，小批量是 {after.loss:.2f}，随机是 {after.pin2.loss:.2f}。粗略地走许多步，胜过精确地走几步。</translation>
  </message>
  <message>
   <source>Slow down to settle</source>
   <translation>放慢脚步才能停稳</translation>
  </message>
  <message>
   <source>At the bottom the pulls balance, but each student alone still pulls, so stochastic descent wanders for ever. The cure is to let the rate fall with the step $t$, by a **decay** $d$:
$$\alpha_t = \frac{\alpha}{1 + d\,t}$$</source>
   <translation>在谷底，拉力总体平衡，但每名学生单独看仍在施力，所以随机梯度下降会一直徘徊。办法是让学习率随步数 $t$ 减小，**衰减**系数为 $d$：
$$\alpha_t = \frac{\alpha}{1 + d\,t}$$</translation>
  </message>
  <message>
   <source>Choose a decay that ends within 0.005 of the best loss.</source>
   <translation>选一个衰减系数，使最终损失与最低值相差不到 0.005。</translation>
  </message>
  <message>
   <source>Too little leaves the tangle. Too much stops the run before it arrives.</source>
   <translation>太小，路径仍乱成一团；太大，还没到就走不动了。</translation>
  </message>
  <message>
   <source>A decay of 0.01 to 0.02 shrinks the tangle, and still gets there.</source>
   <translation>衰减系数取 0.01 到 0.02，既能抑制抖动，又能到达谷底。</translation>
  </message>
  <message>
   <source>Newton reads the curvature</source>
   <translation>牛顿法利用曲率</translation>
  </message>
  <message>
   <source>These synthetic features are correlated, so the valley is narrow, and descent, which will be dashed, is slow. **Newton’s method** also uses the curvature $H$, and aims for the bottom:
$$\theta \leftarrow \theta - H^{-1} g$$</source>
   <translation>这两个合成特征彼此相关，山谷很窄，梯度下降（虚线）走得很慢。**牛顿法**还利用曲率 $H$，直奔谷底：
$$\theta \leftarrow \theta - H^{-1} g$$</translation>
  </message>
  <message>
   <source>Under 10</source>
   <translation>不到 10 步</translation>
  </message>
  <message>
   <source>10 to 30</source>
   <translation>10 到 30 步</translation>
  </message>
  <message>
   <source>Over 30</source>
   <translation>超过 30 步</translation>
  </message>
  <message>
   <source>{pin1.steps} steps are too few for descent. How many does Newton need?</source>
   <translation>梯度下降走 {pin1.steps} 步还不够。牛顿法需要多少步？</translation>
  </message>
  <message>
   <source>It takes {steps}. Each step costs more, but needs no learning rate.</source>
   <translation>只需 {steps} 步。每一步计算量更大，但不需要学习率。</translation>
  </message>
  <message>
   <source>A bank’s loans</source>
   <translation>银行贷款</translation>
  </message>
  <message>
   <source>debt (% of pay)</source>
   <translation>负债收入比（%）</translation>
  </message>
  <message>
   <source>credit used (%)</source>
   <translation>额度使用率（%）</translation>
  </message>
  <message>
   <source>good</source>
   <translation>正常</translation>
  </message>
  <message>
   <source>bad</source>
   <translation>违约</translation>
  </message>
  <message>
   <source>loan</source>
   <translation>贷款</translation>
  </message>
  <message>
   <source>The threshold: who gets a loan?</source>
   <translation>阈值：贷款批给谁？</translation>
  </message>
  <message>
   <source>A probability is not a decision</source>
   <translation>概率还不是决策</translation>
  </message>
  <message>
   <source>A bank has {rows} synthetic (invented) loans. A loan is bad if the borrower defaults, and the model gives that a probability $h(x)$. The bank must still decide: above a threshold $t$ it predicts “bad”, and refuses.
$$h(x) &gt; t \quad\Leftrightarrow\quad \theta^T x &gt; \ln\frac{t}{1-t}$$</source>
   <translation>一家银行有 {rows} 笔虚构的贷款。模型给出每位借款人违约的概率 $h(x)$，但决定仍要由银行来做：概率高于阈值 $t$ 就预测为“违约”，拒绝放贷。
$$h(x) &gt; t \quad\Leftrightarrow\quad \theta^T x &gt; \ln\frac{t}{1-t}$$</translation>
  </message>
  <message>
   <source>Lower the threshold to 0.2. Above what score is a loan then refused?</source>
   <translation>把阈值降到 0.2。得分高于多少的贷款会被拒绝？</translation>
  </message>
  <message>
   <source>Find where the sigmoid is at 0.2, or use the formula.</source>
   <translation>找到 sigmoid 等于 0.2 的位置，或者套用公式。</translation>
  </message>
  <message>
   <source>The boundary slides without turning, and the model stays the same.</source>
   <translation>边界只平移而不转动，模型也没有变。</translation>
  </message>
  <message>
   <source>Accuracy can flatter</source>
   <translation>准确率会骗人</translation>
  </message>
  <message>
   <source>The **confusion matrix** counts loans by what they are and what is predicted. **Accuracy** is the share on its diagonal.
Only {count[1]} of the {rows} borrowers default. With a threshold of {threshold:.2f} the bank refuses nobody, and is {accuracy:.0%} accurate.</source>
   <translation>**混淆矩阵**按实际情况和预测结果统计贷款。对角线所占的比例就是**准确率**。
{rows} 名借款人中只有 {count[1]} 人违约。阈值为 {threshold:.2f} 时银行谁也不拒绝，准确率却有 {accuracy:.0%}。</translation>
  </message>
  <message>
   <source>At a threshold of 0.5 it catches many defaults. How accurate is it then, in percent?</source>
   <translation>阈值为 0.5 时能拦下不少违约者。这时准确率是百分之多少？</translation>
  </message>
  <message>
   <source>It also starts to refuse some good customers.</source>
   <translation>它也会开始拒绝一些好客户。</translation>
  </message>
  <message>
   <source>Accuracy barely moves. When one class is rare, it flatters a model that does nothing.</source>
   <translation>准确率几乎没变。某一类很少见时，什么都不做的模型也显得很准。</translation>
  </message>
  <message>
   <source>Recall and precision</source>
   <translation>召回率与精确率</translation>
  </message>
  <message>
   <source>Two questions say more than accuracy.
- **Recall**: of those who default, how many are refused?
- **Precision**: of those who are refused, how many would default?</source>
   <translation>有两个问题比准确率更能说明情况。
- **召回率**：违约的人里，有多少被拒绝了？
- **精确率**：被拒绝的人里，有多少真会违约？</translation>
  </message>
  <message>
   <source>Both rise</source>
   <translation>两者都上升</translation>
  </message>
  <message>
   <source>Recall rises, and precision falls</source>
   <translation>召回率上升，精确率下降</translation>
  </message>
  <message>
   <source>Recall falls, and precision rises</source>
   <translation>召回率下降，精确率上升</translation>
  </message>
  <message>
   <source>Lower the threshold to 0.1. What happens?</source>
   <translation>把阈值降到 0.1，会怎样？</translation>
  </message>
  <message>
   <source>The bank refuses more loans, of both kinds.</source>
   <translation>两种贷款，银行都会拒绝得更多。</translation>
  </message>
  <message>
   <source>Recall goes from {recall:.0%} to {after.recall:.0%}, and precision from {precision:.0%} to {after.precision:.0%}, as good customers are refused.</source>
   <translation>召回率从 {recall:.0%} 变为 {after.recall:.0%}；由于好客户也被拒绝，精确率从 {precision:.0%} 变为 {after.precision:.0%}。</translation>
  </message>
  <message>
   <source>Every threshold at once</source>
   <translation>一次看遍所有阈值</translation>
  </message>
  <message>
   <source>The ROC curve has a point for each threshold: recall against the false positive rate, the share of good customers refused. Guessing gives the diagonal.
The area under it, AUC = {auc:.2f}, is the chance that a random defaulter scores higher than a random repayer.</source>
   <translation>每个阈值对应 ROC 曲线上的一个点：纵轴是召回率，横轴是假正率，即好客户被拒绝的比例。随机猜测得到对角线。
曲线下面积 AUC = {auc:.2f}，就是随机抽取违约者、还款者各一位，前者得分更高的概率。</translation>
  </message>
  <message>
   <source>Move the threshold to 0.7. What happens to the AUC?</source>
   <translation>把阈值调到 0.7，AUC 会怎样？</translation>
  </message>
  <message>
   <source>The point moves along the curve. The curve belongs to the model’s ranking, and not to any threshold.</source>
   <translation>只是点沿着曲线移动。曲线由模型的排序决定，与阈值无关。</translation>
  </message>
  <message>
   <source>Let the costs choose</source>
   <translation>让代价来决定</translation>
  </message>
  <message>
   <source>Refusing a good customer (a wrong yes) costs 1; missing a default (a wrong no) costs 5. If the probabilities are right, refusing is cheaper on average when
$$5h &gt; 1 - h \quad\Leftrightarrow\quad h &gt; \frac{1}{6}$$</source>
   <translation>拒绝一位好客户（误报）的代价是 1，放过一次违约（漏报）的代价是 5。如果概率准确，满足下式时，拒绝的平均代价更低：
$$5h &gt; 1 - h \quad\Leftrightarrow\quad h &gt; \frac{1}{6}$$</translation>
  </message>
  <message>
   <source>The regulator wants a recall of at least 0.9. Reach that at about the least cost.</source>
   <translation>监管要求召回率不低于 0.9。请在达标的同时让代价接近最低。</translation>
  </message>
  <message>
   <source>Lower the threshold until recall reaches 0.9, and no further.</source>
   <translation>降低阈值，召回率一到 0.9 就停。</translation>
  </message>
  <message>
   <source>This threshold costs {after.cost}, and none with such a recall costs under {least_cost_at_recall[90]}. With no regulator it could be {least_cost}, at {cheapest_threshold:.2f}.</source>
   <translation>这个阈值的代价是 {after.cost}；召回率达标时，最低也要 {least_cost_at_recall[90]}。若没有监管要求，阈值取 {cheapest_threshold:.2f} 可低至 {least_cost}。</translation>
  </message>
  <message>
   <source>Drilling for water</source>
   <translation>打井找水</translation>
  </message>
  <message>
   <source>east</source>
   <translation>向东</translation>
  </message>
  <message>
   <source>north</source>
   <translation>向北</translation>
  </message>
  <message>
   <source>dry</source>
   <translation>无水</translation>
  </message>
  <message>
   <source>wet</source>
   <translation>有水</translation>
  </message>
  <message>
   <source>well</source>
   <translation>水井</translation>
  </message>
  <message>
   <source>Curves, overfitting and penalties</source>
   <translation>曲线边界、过拟合与惩罚</translation>
  </message>
  <message>
   <source>The sigmoid bends no boundary</source>
   <translation>Sigmoid 不会让边界弯曲</translation>
  </message>
  <message>
   <source>These synthetic (invented) points form two rings. The sigmoid is curved, but the boundary is where the score is zero, and that is a straight line. It gets {accuracy:.0%} right.
**Degree** 2 adds the terms $x_1^2$, $x_1 x_2$ and $x_2^2$.</source>
   <translation>这些虚构的点构成两个环。sigmoid 是弯的，但边界是得分为零的地方，那是一条直线，只能判对 {accuracy:.0%}。
把**次数**设为 2，会加入 $x_1^2$、$x_1 x_2$ 和 $x_2^2$ 三项。</translation>
  </message>
  <message>
   <source>Draw the boundary that degree 2 will find.</source>
   <translation>画出次数为 2 时会得到的边界。</translation>
  </message>
  <message>
   <source>It may close on itself.</source>
   <translation>可以画成闭合的圈。</translation>
  </message>
  <message>
   <source>The score is still a weighted sum, so it is trained just as before. The new terms do the bending.</source>
   <translation>得分仍是加权和，所以训练方法不变。是新加的项让边界变弯了。</translation>
  </message>
  <message>
   <source>The outer ring rises higher than the inner.</source>
   <translation>外环比内环抬得更高。</translation>
  </message>
  <message>
   <source>Now a **flat** sheet divides them.</source>
   <translation>现在一个**平面**就能把它们分开。</translation>
  </message>
  <message>
   <source>Seen from above, its cut is the ring.</source>
   <translation>从正上方看，交线就是那个圈。</translation>
  </message>
  <message>
   <source>Flat, among the terms</source>
   <translation>在更高的维度里是平的</translation>
  </message>
  <message>
   <source>How can a weighted sum draw a ring? Raise each point by what the squares add to its score.</source>
   <translation>加权和怎么能画出一个圈？按平方项对得分的贡献，把每个点抬高。</translation>
  </message>
  <message>
   <source>One term is enough</source>
   <translation>一项就够</translation>
  </message>
  <message>
   <source>Here opposite corners agree, and no line can divide the classes. One more term will do.</source>
   <translation>这里对角的点同属一类，任何直线都分不开。再加一项就够了。</translation>
  </message>
  <message>
   <source>Tick terms until 85% of the points are right, with at most three terms.</source>
   <translation>勾选至多三项，使 85% 的点被判对。</translation>
  </message>
  <message>
   <source>Which term has the same sign in opposite corners?</source>
   <translation>哪一项在对角上符号相同？</translation>
  </message>
  <message>
   <source>The product $x_1 x_2$ is positive in two opposite corners, and negative in the other two.</source>
   <translation>乘积 $x_1 x_2$ 在一组对角上为正，在另一组对角上为负。</translation>
  </message>
  <message>
   <source>Overfitting: learning the noise</source>
   <translation>过拟合：把噪声也学了进去</translation>
  </message>
  <message>
   <source>On this synthetic (invented) map of wells, degree 6 has {terms} coefficients for {rows} training points. It twists to get {accuracy:.0%} of them right.
The hollow points were **held out**: training never saw them. It gets only {held_out_accuracy:.0%} of those right.</source>
   <translation>在这张虚构的水井图上，次数为 6 时有 {terms} 个系数，训练点却只有 {rows} 个。边界扭来扭去，判对了其中的 {accuracy:.0%}。
空心点是**留出**的，训练时从未见过，只判对了 {held_out_accuracy:.0%}。</translation>
  </message>
  <message>
   <source>It falls on both kinds of point</source>
   <translation>训练点和留出点都下降</translation>
  </message>
  <message>
   <source>It falls in training, and rises on the held-out</source>
   <translation>训练点下降，留出点上升</translation>
  </message>
  <message>
   <source>It rises on both</source>
   <translation>训练点和留出点都上升</translation>
  </message>
  <message>
   <source>Lower the degree to 3. What happens to the accuracy?</source>
   <translation>把次数降到 3，准确率会怎样？</translation>
  </message>
  <message>
   <source>Degree 6 had learnt the accidents of its sample. That is **overfitting**.</source>
   <translation>次数为 6 时，模型把样本里的偶然性也学了进去。这就是**过拟合**。</translation>
  </message>
  <message>
   <source>Regularisation: a price on large coefficients</source>
   <translation>正则化：让大系数付出代价</translation>
  </message>
  <message>
   <source>Wild twists need large coefficients. **Regularisation** charges for them. With an **L2** penalty, training minimises the loss plus
$$\frac{\lambda}{2} \sum_{j \geq 1} \theta_j^2$$</source>
   <translation>剧烈的扭曲需要很大的系数，**正则化**就让它们付出代价。使用 **L2** 惩罚时，训练最小化的是损失加上
$$\frac{\lambda}{2} \sum_{j \geq 1} \theta_j^2$$</translation>
  </message>
  <message>
   <source>Keep degree 6, and slide L2 until held-out accuracy is over 83%.</source>
   <translation>次数保持为 6，调节 L2，使留出准确率超过 83%。</translation>
  </message>
  <message>
   <source>Too little overfits; too much leaves every point near 50:50.</source>
   <translation>太小会过拟合；太大则每个点都接近五五开。</translation>
  </message>
  <message>
   <source>The boundary is calm, and held-out accuracy is {after.held_out_accuracy:.0%}.</source>
   <translation>边界平顺了，留出准确率为 {after.held_out_accuracy:.0%}。</translation>
  </message>
  <message>
   <source>L1: dropping terms altogether</source>
   <translation>L1：把一些项彻底去掉</translation>
  </message>
  <message>
   <source>An **L1** penalty charges for absolute values instead:
$$\lambda \sum_{j \geq 1} |\theta_j|$$
These rings are fitted at degree 3, with {kept} terms.</source>
   <translation>**L1** 惩罚改用绝对值：
$$\lambda \sum_{j \geq 1} |\theta_j|$$
这两个环用次数 3 拟合，共有 {kept} 项。</translation>
  </message>
  <message>
   <source>They get small</source>
   <translation>变得很小</translation>
  </message>
  <message>
   <source>They become exactly 0</source>
   <translation>恰好变为 0</translation>
  </message>
  <message>
   <source>Raise L1 to 0.05. What happens to the terms that a ring does not need?</source>
   <translation>把 L1 提高到 0.05。画圈用不着的那些项会怎样？</translation>
  </message>
  <message>
   <source>L1 drops terms altogether: only {after.kept} are left, and they draw the ring. L2 would only make them small.</source>
   <translation>L1 把它们彻底去掉：只剩 {after.kept} 项，照样画出了圈。L2 只会让它们变小。</translation>
  </message>
  <message>
   <source>Seeds in a greenhouse</source>
   <translation>温室里的种子</translation>
  </message>
  <message>
   <source>soil temperature (°C)</source>
   <translation>土壤温度（°C）</translation>
  </message>
  <message>
   <source>dormant</source>
   <translation>休眠</translation>
  </message>
  <message>
   <source>sprouts</source>
   <translation>发芽</translation>
  </message>
  <message>
   <source>seed</source>
   <translation>种子</translation>
  </message>
  <message>
   <source>When no best fit exists</source>
   <translation>当最佳拟合不存在时</translation>
  </message>
  <message>
   <source>Too good to fit</source>
   <translation>分得太干净，反而无解</translation>
  </message>
  <message>
   <source>In this synthetic (invented) trial of {rows} seeds, every warm seed sprouts and every cold one stays dormant. One cut divides the classes perfectly. This is called **separation**.</source>
   <translation>在这次 {rows} 粒种子的虚构试验中，温度高的全都发芽，温度低的全都休眠。一刀就能把两类完全分开，这叫作**完全分离**。</translation>
  </message>
  <message>
   <source>Yes, quickly</source>
   <translation>会，而且很快</translation>
  </message>
  <message>
   <source>No, never</source>
   <translation>永远不会</translation>
  </message>
  <message>
   <source>It looks like the easiest case of all. Will descent converge?</source>
   <translation>这看起来是最容易的情形。梯度下降会收敛吗？</translation>
  </message>
  <message>
   <source>The curve soon gets every seed right, and then keeps getting steeper.</source>
   <translation>曲线很快就判对了每一粒种子，之后却还在不断变陡。</translation>
  </message>
  <message>
   <source>Steeper is always better</source>
   <translation>越陡，损失越小</translation>
  </message>
  <message>
   <source>Once every seed is on its correct side, doubling all the coefficients keeps the cut and makes every prediction surer. So the loss $J$ falls:
$$J(\theta) &gt; J(2\theta) &gt; J(4\theta) &gt; \cdots &gt; 0$$
No finite coefficients are best. The slope here, {coefficient[1]:.1f}, only records when we stopped.</source>
   <translation>一旦每粒种子都在正确的一侧，把所有系数加倍，分界点不变，每个预测却更有把握。于是损失 $J$ 下降：
$$J(\theta) &gt; J(2\theta) &gt; J(4\theta) &gt; \cdots &gt; 0$$
任何有限的系数都不是最好的。这里的斜率 {coefficient[1]:.1f} 只反映我们何时停下。</translation>
  </message>
  <message>
   <source>About the same</source>
   <translation>差不多</translation>
  </message>
  <message>
   <source>A much larger one</source>
   <translation>大得多</translation>
  </message>
  <message>
   <source>Newton’s method is far quicker. What slope will it end at?</source>
   <translation>牛顿法快得多。它最终的斜率与现在相比如何？</translation>
  </message>
  <message>
   <source>It only runs off faster: the loss dives towards 0, and the curve becomes a cliff.</source>
   <translation>它只是跑得更快：损失直奔 0，曲线成了悬崖。</translation>
  </message>
  <message>
   <source>One exception is enough</source>
   <translation>一个例外就够了</translation>
  </message>
  <message>
   <source>Add one warm seed that stays dormant. Now no cut is perfect, and a very steep curve would be confidently wrong about some seed, at a great loss.
So a best fit exists again, with slope {coefficient[1]:.2f}. Separation is common in small samples, and with many terms.</source>
   <translation>加入一粒温度高却仍休眠的种子。现在怎么切都不完美，过陡的曲线总会对某粒种子错得很自信，损失很大。
于是最佳拟合又存在了，斜率为 {coefficient[1]:.2f}。样本小或项很多时，分离很常见。</translation>
  </message>
  <message>
   <source>Drag the warm dormant seed to the left, past every sprouting seed. What becomes of the curve?</source>
   <translation>把那粒温度高却休眠的种子向左拖，越过所有发芽的种子。曲线会怎样？</translation>
  </message>
  <message>
   <source>A penalty restores a best fit</source>
   <translation>加上惩罚，最佳拟合又有了</translation>
  </message>
  <message>
   <source>Back to the separated seeds. With an L2 penalty, a steeper curve gains less and less, while its price keeps growing. The two balance at a slope of {coefficient[1]:.2f}.
The answer is finite, but it depends on the strength that we chose.</source>
   <translation>回到完全分离的种子。加上 L2 惩罚后，曲线越陡，新增的收益越小，代价却越来越大。二者在斜率为 {coefficient[1]:.2f} 时达到平衡。
答案是有限的，但它取决于我们选的惩罚强度。</translation>
  </message>
  <message>
   <source>It gets steeper</source>
   <translation>变陡</translation>
  </message>
  <message>
   <source>It gets gentler</source>
   <translation>变平缓</translation>
  </message>
  <message>
   <source>Weaken L2 a hundredfold. What happens to the curve?</source>
   <translation>把 L2 减弱到百分之一，曲线会怎样？</translation>
  </message>
  <message>
   <source>The price of a steep curve falls, so the balance moves to a slope of {after.coefficient[1]:.2f}.</source>
   <translation>陡峭的代价降低了，平衡点移到了斜率 {after.coefficient[1]:.2f}。</translation>
  </message>
  <message>
   <source>Firth’s correction</source>
   <translation>Firth 校正</translation>
  </message>
  <message>
   <source>Firth’s correction is a penalty with no strength to choose. It was designed to reduce the bias of small samples, and it also keeps coefficients finite under separation.
Here the slope is {coefficient[1]:.2f}: warmth helps, but {rows} seeds cannot prove a perfect cut.</source>
   <translation>Firth 校正是一种无需选择强度的惩罚。它本是为降低小样本偏倚而设计的，在分离时也能让系数保持有限。
这里的斜率是 {coefficient[1]:.2f}：温暖有助于发芽，但 {rows} 粒种子不足以证明存在完美的分界。</translation>
  </message>
  <message>
   <source>Change Penalty to None. What does lrviz say about the fit?</source>
   <translation>把“惩罚”改为“无”。lrviz 对这次拟合说了什么？</translation>
  </message>
  <message>
   <source>Sorting fruit</source>
   <translation>水果分拣</translation>
  </message>
  <message>
   <source>weight (g)</source>
   <translation>重量（克）</translation>
  </message>
  <message>
   <source>sugar (%)</source>
   <translation>含糖量（%）</translation>
  </message>
  <message>
   <source>plum</source>
   <translation>李子</translation>
  </message>
  <message>
   <source>apple</source>
   <translation>苹果</translation>
  </message>
  <message>
   <source>fig</source>
   <translation>无花果</translation>
  </message>
  <message>
   <source>fruit</source>
   <translation>水果</translation>
  </message>
  <message>
   <source>Shirt sizes</source>
   <translation>衬衫尺码</translation>
  </message>
  <message>
   <source>chest (cm)</source>
   <translation>胸围（厘米）</translation>
  </message>
  <message>
   <source>age (years)</source>
   <translation>年龄（岁）</translation>
  </message>
  <message>
   <source>small</source>
   <translation>小号</translation>
  </message>
  <message>
   <source>medium</source>
   <translation>中号</translation>
  </message>
  <message>
   <source>large</source>
   <translation>大号</translation>
  </message>
  <message>
   <source>shirt size</source>
   <translation>尺码</translation>
  </message>
  <message>
   <source>Many classes: one-vs-rest</source>
   <translation>多分类：一对其余</translation>
  </message>
  <message>
   <source>Each small panel has learnt its own line, and has taken no notice of the other two.</source>
   <translation>每个小图都学到了自己的直线，完全没有理会另外两个。</translation>
  </message>
  <message>
   <source>Three yes-or-no questions</source>
   <translation>三个是非题</translation>
  </message>
  <message>
   <source>A machine sorts {rows} synthetic (invented) fruits into three kinds. Our model answers only yes or no, so ask three times: plum or not? Apple or not? Fig or not?
One-vs-rest fits a separate logistic regression, called a classifier, to each question.</source>
   <translation>一台机器要把 {rows} 个虚构的水果分成三种。我们的模型只会回答是或否，那就问三次：是不是李子？是不是苹果？是不是无花果？
一对其余为每个问题单独拟合一个逻辑回归，称为分类器。</translation>
  </message>
  <message>
   <source>The most confident one wins</source>
   <translation>最有把握的胜出</translation>
  </message>
  <message>
   <source>Each dashed line is where one classifier starts to say yes. In the hatched region none says yes; in the cross-hatched ones, several do.
So we do not count yeses. We pick the class with the largest probability:
$$\hat{y} = \arg\max_k \, h_k(x)$$</source>
   <translation>每条虚线是一个分类器开始说“是”的位置。在斜线区域，没有分类器说“是”；在网格区域，不止一个说“是”。
所以我们不去数“是”，而是选概率最大的类别：
$$\hat{y} = \arg\max_k \, h_k(x)$$</translation>
  </message>
  <message>
   <source>Raise the threshold to 0.9. How many fruits will be sorted wrongly?</source>
   <translation>把阈值提高到 0.9。分错的水果会更多还是更少？</translation>
  </message>
  <message>
   <source>The hatched region grows, but the solid borders stay: the largest probability is still the largest.</source>
   <translation>斜线区域扩大了，实线边界却不动：最大的概率依然最大。</translation>
  </message>
  <message>
   <source>They need not add up to 1</source>
   <translation>概率之和不一定是 1</translation>
  </message>
  <message>
   <source>A fruit is of exactly one kind, so its three probabilities ought to add up to 1. The strip at the right shows their sum for every fruit.</source>
   <translation>一个水果只属于一种，所以三个概率加起来应当是 1。右侧的窄条显示了每个水果的概率之和。</translation>
  </message>
  <message>
   <source>The circled fruit gets {probability[0]:.2f}, {probability[1]:.2f} and {probability[2]:.2f}. Rescale them to add up to 1: what is the largest then?</source>
   <translation>圈出的水果得到 {probability[0]:.2f}、{probability[1]:.2f} 和 {probability[2]:.2f}。按比例缩放到总和为 1，最大的那个是多少？</translation>
  </message>
  <message>
   <source>Divide by their sum.</source>
   <translation>除以三者之和。</translation>
  </message>
  <message>
   <source>The classifiers were fitted separately, so nothing makes them agree. Dividing by the sum is only a repair.</source>
   <translation>各分类器是分别拟合的，没有什么能让它们彼此协调。除以总和只是事后补救。</translation>
  </message>
  <message>
   <source>The class in the middle</source>
   <translation>夹在中间的类别</translation>
  </message>
  <message>
   <source>These synthetic customers buy small, medium or large shirts. No straight line can cut medium from the rest, which lie on both sides of it.</source>
   <translation>这些虚构的顾客购买小号、中号或大号衬衫。其余两种分居中号两侧，任何直线都无法把中号单独分出来。</translation>
  </message>
  <message>
   <source>Yes, many are</source>
   <translation>会，而且不少</translation>
  </message>
  <message>
   <source>No, nobody</source>
   <translation>一个也没有</translation>
  </message>
  <message>
   <source>The largest probability wins, even if it is under a half.</source>
   <translation>概率最大的胜出，即使它不到一半。</translation>
  </message>
  <message>
   <source>So its classifier says yes to nobody. Is anybody given a medium shirt?</source>
   <translation>于是中号的分类器对谁都不说“是”。还会有人拿到中号吗？</translation>
  </message>
  <message>
   <source>Medium wins the middle, but only because the other two are lower still. At degree 2 its classifier can enclose the middle.</source>
   <translation>中间地带仍归中号，但只是因为另外两个更低。次数为 2 时，它的分类器就能把中间圈出来。</translation>
  </message>
  <message>
   <source>extra large</source>
   <translation>加大号</translation>
  </message>
  <message>
   <source>Softmax, and where it differs</source>
   <translation>Softmax 及其不同之处</translation>
  </message>
  <message>
   <source>Probabilities that add up to 1</source>
   <translation>总和为 1 的概率</translation>
  </message>
  <message>
   <source>Here is the synthetic (invented) fruit again. **Softmax** gives each class $k$ a score $z_k = \theta_k^T x$, and then
$$p_k = \frac{e^{z_k}}{\sum_j e^{z_j}}$$
The probabilities add up to 1 everywhere.</source>
   <translation>还是那些虚构的水果。**Softmax** 给每个类别 $k$ 一个得分 $z_k = \theta_k^T x$，然后
$$p_k = \frac{e^{z_k}}{\sum_j e^{z_j}}$$
无论在哪里，概率之和都是 1。</translation>
  </message>
  <message>
   <source>The circled fruit’s scores are {score[0]:.2f}, {score[1]:.2f} and {score[2]:.2f}. What is its largest probability?</source>
   <translation>圈出的水果得分为 {score[0]:.2f}、{score[1]:.2f} 和 {score[2]:.2f}。它最大的概率是多少？</translation>
  </message>
  <message>
   <source>Raise e to each score, and divide by the total.</source>
   <translation>对每个得分取指数，再除以总和。</translation>
  </message>
  <message>
   <source>One class gains only what the others lose.</source>
   <translation>一个类别多得的，正是其他类别失去的。</translation>
  </message>
  <message>
   <source>- It is **positive** for every score, and keeps their order.</source>
   <translation>- 对任何得分它都是**正数**，且不改变大小顺序。</translation>
  </message>
  <message>
   <source>- Only **differences** matter, and each is a log-odds:
$$\ln\frac{p_k}{p_j} = z_k - z_j$$</source>
   <translation>- 只有得分之**差**起作用，每个差都是对数几率：
$$\ln\frac{p_k}{p_j} = z_k - z_j$$</translation>
  </message>
  <message>
   <source>- The loss’s logarithm undoes it, which leaves a **simple gradient**.</source>
   <translation>- 损失中的对数正好与它抵消，留下**简洁的梯度**。</translation>
  </message>
  <message>
   <source>Why the exponential?</source>
   <translation>为什么用指数函数？</translation>
  </message>
  <message>
   <source>Any positive numbers could be divided by their total. The exponential is the choice with three virtues.</source>
   <translation>任何一组正数都可以除以总和。选指数函数，是因为它有三个好处。</translation>
  </message>
  <message>
   <source>$$\ell = -z_c + \ln \sum_j e^{z_j}$$</source>
   <translation>$$\ell = -z_c + \ln \sum_j e^{z_j}$$</translation>
  </message>
  <message>
   <source>$$\frac{\partial \ell}{\partial z_k} = -y_k + \frac{e^{z_k}}{\sum_j e^{z_j}} = p_k - y_k$$</source>
   <translation>$$\frac{\partial \ell}{\partial z_k} = -y_k + \frac{e^{z_k}}{\sum_j e^{z_j}} = p_k - y_k$$</translation>
  </message>
  <message>
   <source>$$\frac{\partial \ell}{\partial \theta_k} = (p_k - y_k)\,x$$</source>
   <translation>$$\frac{\partial \ell}{\partial \theta_k} = (p_k - y_k)\,x$$</translation>
  </message>
  <message>
   <source>Softmax’s gradient, line by line</source>
   <translation>逐行推导 softmax 的梯度</translation>
  </message>
  <message>
   <source>Let $y_k$ be 1 for a fruit’s true class $c$, and otherwise 0. Its loss is $\ell = -\ln p_c$.</source>
   <translation>对水果的真实类别 $c$，令 $y_k$ 为 1，其余为 0。它的损失是 $\ell = -\ln p_c$。</translation>
  </message>
  <message>
   <source>The fruit’s true class has $p = {probability[1]:.2f}$. Guess the slope of $\ell$ by that class’s score.</source>
   <translation>这个水果真实类别的概率 $p = {probability[1]:.2f}$。猜一猜 $\ell$ 对该类别得分的导数。</translation>
  </message>
  <message>
   <source>For two classes it was h − y.</source>
   <translation>两个类别时，它是 h − y。</translation>
  </message>
  <message>
   <source>It is the error times the input again, once for each class.</source>
   <translation>仍然是误差乘以输入，每个类别各算一次。</translation>
  </message>
  <message>
   <source>One matrix, trained together</source>
   <translation>一个矩阵，一起训练</translation>
  </message>
  <message>
   <source>The coefficients form a matrix, with a row for each class. Each $p_k$ depends on every row of it, so they learn together.</source>
   <translation>系数排成一个矩阵，每个类别占一行。每个 $p_k$ 都取决于所有的行，所以它们是一起学习的。</translation>
  </message>
  <message>
   <source>Weight</source>
   <translation>重量</translation>
  </message>
  <message>
   <source>Sugar</source>
   <translation>含糖量</translation>
  </message>
  <message>
   <source>Against plum, which feature will fig come to favour?</source>
   <translation>与李子相比，无花果的得分会更依赖哪个特征？</translation>
  </message>
  <message>
   <source>Where do the figs lie on the plane?</source>
   <translation>无花果在平面上的什么位置？</translation>
  </message>
  <message>
   <source>Figs are the sweet ones, and apples the heavy ones.</source>
   <translation>无花果胜在甜，苹果胜在重。</translation>
  </message>
  <message>
   <source>Softmax is not one-vs-rest</source>
   <translation>Softmax 不是一对其余</translation>
  </message>
  <message>
   <source>Both models give each of four shirt sizes a linear score, and pick the largest. But they minimise different losses, so they draw different borders.
In the yellow regions they disagree, and {disagreements} of these {rows} synthetic customers would get a different shirt.</source>
   <translation>两个模型都给四种衬衫尺码各一个线性得分，并选最大的。但它们最小化的损失不同，画出的边界也不同。
在黄色区域，二者的判断不一致：这 {rows} 位虚构的顾客中，有 {disagreements} 位会拿到不同的尺码。</translation>
  </message>
  <message>
   <source>At degree 2, on how many customers will they disagree?</source>
   <translation>次数为 2 时，两者判断不一致的顾客会更多还是更少？</translation>
  </message>
  <message>
   <source>One-vs-rest can then enclose the middle sizes, and only {after.disagreements} are left.</source>
   <translation>这时一对其余也能圈出中间的尺码，不一致的只剩 {after.disagreements} 位。</translation>
  </message>
  <message>
   <source>Sure of the middle</source>
   <translation>对中间也有把握</translation>
  </message>
  <message>
   <source>Back to three sizes. In softmax, medium’s score need only beat its rivals’, so its probability peaks in the middle. One-vs-rest’s stays flat.</source>
   <translation>回到三种尺码。在 softmax 中，中号的得分只需胜过对手，所以它的概率在中间达到高峰。在一对其余中，这条曲线却很平坦。</translation>
  </message>
  <message>
   <source>Decide only where the confidence is 0.8 or more. Which gives up on more customers?</source>
   <translation>只在置信度不低于 0.8 时才作判定。哪个模型无法判定的顾客更多？</translation>
  </message>
  <message>
   <source>Their accuracy is alike, but the cross-entropy is {softmax.loss:.2f} for softmax and {ovr.loss:.2f} for one-vs-rest.</source>
   <translation>两者的准确率相近，但交叉熵不同：softmax 是 {softmax.loss:.2f}，一对其余是 {ovr.loss:.2f}。</translation>
  </message>
  <message>
   <source>With two classes, it is the sigmoid</source>
   <translation>只有两类时，它就是 Sigmoid</translation>
  </message>
  <message>
   <source>With two classes, as in these synthetic points, there is just one difference of scores:
$$\frac{e^{z_1}}{e^{z_0} + e^{z_1}} = \sigma(z_1 - z_0)$$</source>
   <translation>只有两个类别时（如这些合成数据点），得分之差只有一个：
$$\frac{e^{z_1}}{e^{z_0} + e^{z_1}} = \sigma(z_1 - z_0)$$</translation>
  </message>
  <message>
   <source>They grow</source>
   <translation>变大</translation>
  </message>
  <message>
   <source>They shrink</source>
   <translation>变小</translation>
  </message>
  <message>
   <source>They stay the same</source>
   <translation>不变</translation>
  </message>
  <message>
   <source>Change softmax to logistic regression. What happens to the coefficients?</source>
   <translation>把 softmax 换成逻辑回归，系数会怎样？</translation>
  </message>
  <message>
   <source>Logistic regression is softmax for two classes.</source>
   <translation>逻辑回归就是两个类别时的 softmax。</translation>
  </message>
  <message>
   <source>bill depth</source>
   <translation>喙厚</translation>
  </message>
  <message>
   <source>female</source>
   <translation>雌性</translation>
  </message>
  <message>
   <source>male</source>
   <translation>雄性</translation>
  </message>
  <message>
   <source>sex</source>
   <translation>性别</translation>
  </message>
  <message>
   <source>species</source>
   <translation>物种</translation>
  </message>
  <message>
   <source>Adelie</source>
   <translation>阿德利</translation>
  </message>
  <message>
   <source>Chinstrap</source>
   <translation>帽带</translation>
  </message>
  <message>
   <source>Gentoo</source>
   <translation>巴布亚</translation>
  </message>
  <message>
   <source>flipper (mm)</source>
   <translation>鳍肢长（毫米）</translation>
  </message>
  <message>
   <source>body mass (g)</source>
   <translation>体重（克）</translation>
  </message>
  <message>
   <source>Reading the coefficients</source>
   <translation>解读系数</translation>
  </message>
  <message>
   <source>The score is the log-odds</source>
   <translation>得分就是对数几率</translation>
  </message>
  <message>
   <source>Real data: {rows} penguins, measured by Kristen Gorman and the Palmer Station LTER. Does a deep bill mean a male? The score is the log-odds of that:
$$\ln\frac{h}{1-h} = \theta_0 + \theta_1 x$$
Here $\theta_1 = {coefficient[1]:.2f}$.</source>
   <translation>真实数据：{rows} 只企鹅，由 Kristen Gorman 和 Palmer Station LTER 测量。喙厚的就是雄性吗？得分就是“是雄性”的对数几率：
$$\ln\frac{h}{1-h} = \theta_0 + \theta_1 x$$
这里 $\theta_1 = {coefficient[1]:.2f}$。</translation>
  </message>
  <message>
   <source>How much do three more millimetres add to the log-odds?</source>
   <translation>喙厚增加 3 毫米，对数几率增加多少？</translation>
  </message>
  <message>
   <source>Try 17 and 20 in the Calculator.</source>
   <translation>在计算器里试试 17 和 20。</translation>
  </message>
  <message>
   <source>Each millimetre adds the same score, but not the same probability.</source>
   <translation>每毫米增加的得分相同，增加的概率却不同。</translation>
  </message>
  <message>
   <source>The odds ratio</source>
   <translation>几率比</translation>
  </message>
  <message>
   <source>Adding to the log-odds multiplies the odds. The factor for one more millimetre is the odds ratio:
$$e^{\theta_1} = {odds_ratio[1]:.2f}$$
It multiplies the odds, not the probability. Above 1, the odds rise with the feature; below 1, they fall; 1 means no association.</source>
   <translation>对数几率做加法，几率就做乘法。喙厚每增加 1 毫米所乘的倍数叫作几率比：
$$e^{\theta_1} = {odds_ratio[1]:.2f}$$
它乘的是几率，不是概率。大于 1，几率随特征增大；小于 1，随特征减小；等于 1 表示没有关联。</translation>
  </message>
  <message>
   <source>Change Positive to female. What becomes of the odds ratio?</source>
   <translation>把“正类”改为雌性。几率比会怎样？</translation>
  </message>
  <message>
   <source>What do two more millimetres multiply the odds by?</source>
   <translation>喙厚增加 2 毫米，几率要乘以多少？</translation>
  </message>
  <message>
   <source>Each of the two multiplies them in turn.</source>
   <translation>每增加一毫米就乘一次。</translation>
  </message>
  <message>
   <source>Odds ratios multiply: it is the square, and not the double.</source>
   <translation>几率比是相乘的：要取平方，而不是乘以 2。</translation>
  </message>
  <message>
   <source>How sure is the slope?</source>
   <translation>斜率有多可靠？</translation>
  </message>
  <message>
   <source>Other penguins would give another slope. Its 95% interval runs from {low[1]:.2f} to {high[1]:.2f}; if the model is right, such intervals catch the true value in about 95% of samples.
This one excludes 0, an odds ratio of 1. The band shows the curve’s uncertainty.</source>
   <translation>换一批企鹅，斜率就会不同。它的 95% 置信区间是 {low[1]:.2f} 到 {high[1]:.2f}；若模型正确，这样的区间在约 95% 的样本中能包含真值。
这个区间不含 0（即几率比为 1）。阴影带表示曲线的不确定性。</translation>
  </message>
  <message>
   <source>With a quarter of the penguins, how many times as wide will the interval be?</source>
   <translation>只用四分之一的企鹅，区间会变为原来的几倍宽？</translation>
  </message>
  <message>
   <source>Its width goes with one over the square root of the number of rows.</source>
   <translation>区间的宽度与行数的平方根成反比。</translation>
  </message>
  <message>
   <source>To halve an interval takes four times the data.</source>
   <translation>要让区间减半，需要四倍的数据。</translation>
  </message>
  <message>
   <source>An input that is not a number</source>
   <translation>不是数值的输入</translation>
  </message>
  <message>
   <source>Species is discrete. Adelie is the **reference**, and each other species gets a term that is 1 or 0.
Bill depth’s slope has jumped to {coefficient[1]:.2f}, since it now compares penguins of one species. Mixed together, the shallow-billed Gentoos had hidden most of it.</source>
   <translation>物种是分类变量。阿德利企鹅是**参照**，其他每个物种各有一个取 1 或 0 的项。
喙厚的斜率跃升到了 {coefficient[1]:.2f}，因为现在比较的是同一物种的企鹅。混在一起时，喙薄的巴布亚企鹅掩盖了大部分效应。</translation>
  </message>
  <message>
   <source>The Adelie</source>
   <translation>阿德利企鹅</translation>
  </message>
  <message>
   <source>The Chinstrap</source>
   <translation>帽带企鹅</translation>
  </message>
  <message>
   <source>The Gentoo</source>
   <translation>巴布亚企鹅</translation>
  </message>
  <message>
   <source>Three penguins have bills 16.5 mm deep. Which is likeliest to be male?</source>
   <translation>三只企鹅的喙厚都是 16.5 毫米。哪只最可能是雄性？</translation>
  </message>
  <message>
   <source>Point at 16.5 mm in each species’ row.</source>
   <translation>把鼠标移到每个物种那一行的 16.5 毫米处。</translation>
  </message>
  <message>
   <source>For a Gentoo that is a deep bill. Its term adds {coefficient[3]:.1f} to the log-odds.</source>
   <translation>对巴布亚企鹅来说，这已经是很厚的喙了。它那一项使对数几率增加 {coefficient[3]:.1f}。</translation>
  </message>
  <message>
   <source>With the other inputs held fixed</source>
   <translation>其他输入保持不变时</translation>
  </message>
  <message>
   <source>Males have longer flippers on average. Here the model knows body mass as well.</source>
   <translation>雄性的鳍肢平均更长。这里的模型还纳入了体重。</translation>
  </message>
  <message>
   <source>That holds only while mass is left out.</source>
   <translation>只有不考虑体重时才是这样。</translation>
  </message>
  <message>
   <source>Of two penguins of equal mass, one has longer flippers. Is it likelier to be male?</source>
   <translation>两只体重相同的企鹅，鳍肢较长的那只更可能是雄性吗？</translation>
  </message>
  <message>
   <source>In the Calculator, raise the flipper and leave the mass alone.</source>
   <translation>在计算器里加长鳍肢，体重保持不变。</translation>
  </message>
  <message>
   <source>The flipper’s coefficient is {coefficient[1]:.3f}: at equal mass, long flippers suggest a female of a larger species. A coefficient depends on the other inputs, and is no proof of cause.</source>
   <translation>鳍肢长的系数是 {coefficient[1]:.3f}：体重相同时，鳍肢长的更可能是大型物种的雌性。系数取决于模型里的其他输入，不能证明因果。</translation>
  </message>
  <message>
   <source>log dose</source>
   <translation>对数剂量</translation>
  </message>
  <message>
   <source>killed</source>
   <translation>死亡</translation>
  </message>
  <message>
   <source>department</source>
   <translation>院系</translation>
  </message>
  <message>
   <source>A</source>
   <translation>A</translation>
  </message>
  <message>
   <source>B</source>
   <translation>B</translation>
  </message>
  <message>
   <source>C</source>
   <translation>C</translation>
  </message>
  <message>
   <source>D</source>
   <translation>D</translation>
  </message>
  <message>
   <source>E</source>
   <translation>E</translation>
  </message>
  <message>
   <source>F</source>
   <translation>F</translation>
  </message>
  <message>
   <source>no</source>
   <translation>否</translation>
  </message>
  <message>
   <source>yes</source>
   <translation>是</translation>
  </message>
  <message>
   <source>admitted</source>
   <translation>录取</translation>
  </message>
  <message>
   <source>Counts, and dose and response</source>
   <translation>计数数据与剂量反应</translation>
  </message>
  <message>
   <source>Counts, and not cases</source>
   <translation>计数，而不是逐个记录</translation>
  </message>
  <message>
   <source>Real data: C. I. Bliss gassed {rows} flour beetles, in eight groups with a dose each. A disc is the share of a group that died.
A group of 60 counts just as 60 single rows would.</source>
   <translation>真实数据：C. I. Bliss 用毒气熏蒸了 {rows} 只面粉甲虫，共八组，每组一个剂量。圆点表示该组的死亡比例。
一组 60 只，与单独记录 60 行完全等效。</translation>
  </message>
  <message>
   <source>By the curve, at what log dose do half of the beetles die?</source>
   <translation>按照曲线，对数剂量为多少时半数甲虫死亡？</translation>
  </message>
  <message>
   <source>It is where the score is 0.</source>
   <translation>就在得分为 0 的地方。</translation>
  </message>
  <message>
   <source>It is $-\theta_0/\theta_1$. Toxicologists call this dose the LD50.</source>
   <translation>它等于 $-\theta_0/\theta_1$。毒理学上称为半数致死剂量。</translation>
  </message>
  <message>
   <source>If the model is right, the discs lie along a line. These bend a little, at both ends upwards.</source>
   <translation>如果模型正确，圆点应排成一条直线。这里略有弯曲，两端都向上翘。</translation>
  </message>
  <message>
   <source>Shares on the log-odds scale</source>
   <translation>对数几率尺度上的比例</translation>
  </message>
  <message>
   <source>With counts we can check the model by eye, since each group has odds of its own.</source>
   <translation>有了计数，每一组都有自己的几率，我们就能用肉眼检验模型。</translation>
  </message>
  <message>
   <source>What do 0.02 more of log dose multiply the odds by?</source>
   <translation>对数剂量增加 0.02，几率要乘以多少？</translation>
  </message>
  <message>
   <source>Multiply the slope by 0.02, and raise e to that.</source>
   <translation>把斜率乘以 0.02，再取指数。</translation>
  </message>
  <message>
   <source>It is the same factor at every dose.</source>
   <translation>在任何剂量上，倍数都相同。</translation>
  </message>
  <message>
   <source>Who was admitted?</source>
   <translation>谁被录取了？</translation>
  </message>
  <message>
   <source>Real data: {rows} applicants to six Berkeley departments in 1973, from the study by Bickel, Hammel and O’Connell. On its own, being male multiplies the odds of admission by {odds_ratio[1]:.2f}.</source>
   <translation>真实数据：1973 年伯克利六个院系的 {rows} 名申请者，出自 Bickel、Hammel 和 O’Connell 的研究。只看性别，男性被录取的几率是女性的 {odds_ratio[1]:.2f} 倍。</translation>
  </message>
  <message>
   <source>It shrinks a little</source>
   <translation>略微变小</translation>
  </message>
  <message>
   <source>The advantage vanishes</source>
   <translation>男性不再占优</translation>
  </message>
  <message>
   <source>Add the department to the model. What becomes of that odds ratio?</source>
   <translation>把院系加入模型，这个几率比会怎样？</translation>
  </message>
  <message>
   <source>Departments differ greatly in how many they admit.</source>
   <translation>各院系的录取率相差悬殊。</translation>
  </message>
  <message>
   <source>It falls to {after.odds_ratio[1]:.2f}. Women applied more to the departments that admit few. This is Simpson’s paradox.</source>
   <translation>它降到了 {after.odds_ratio[1]:.2f}。女性更多地申请了录取率低的院系。这就是辛普森悖论。</translation>
  </message>
  <message>
   <source>not Chinstrap</source>
   <translation>非帽带企鹅</translation>
  </message>
  <message>
   <source>Interactions and splines</source>
   <translation>交互项与样条</translation>
  </message>
  <message>
   <source>One effect for all</source>
   <translation>所有物种共用一个效应</translation>
  </message>
  <message>
   <source>Real data: the Palmer penguins again. The model has body mass and species, and each curve is one species’ chance of being male.</source>
   <translation>真实数据：还是那些企鹅。模型里有体重和物种，每条曲线表示某一物种的企鹅是雄性的概率。</translation>
  </message>
  <message>
   <source>Parallel lines</source>
   <translation>平行的直线</translation>
  </message>
  <message>
   <source>Lines that cross</source>
   <translation>相交的直线</translation>
  </message>
  <message>
   <source>No term lets the slope depend on the species.</source>
   <translation>没有哪一项能让斜率随物种而变。</translation>
  </message>
  <message>
   <source>What will the three curves look like as log-odds?</source>
   <translation>换成对数几率，这三条曲线会是什么样？</translation>
  </message>
  <message>
   <source>A sum of terms gives mass one slope, whatever the species. Species only shifts the line.</source>
   <translation>各项只是相加时，无论哪个物种，体重都只有一个斜率。物种只会让直线平移。</translation>
  </message>
  <message>
   <source>An interaction</source>
   <translation>交互项</translation>
  </message>
  <message>
   <source>An **interaction** is the product of two columns. It gives each species a slope of its own, for two more coefficients.
**AIC** weighs the better fit against that cost; lower is better. So far it is {aic:.1f}.</source>
   <translation>**交互项**是两列的乘积。它让每个物种有自己的斜率，代价是多两个系数。
**AIC** 权衡拟合的改善与这份代价，越低越好。目前是 {aic:.1f}。</translation>
  </message>
  <message>
   <source>Add the interaction. What happens to the loss on these penguins?</source>
   <translation>加入交互项，模型在这批企鹅上的损失会怎样？</translation>
  </message>
  <message>
   <source>The larger model could set the new coefficients to 0.</source>
   <translation>更大的模型总可以把新系数设为 0。</translation>
  </message>
  <message>
   <source>More terms always fit the training rows better, so the loss cannot judge them. AIC goes from {aic:.1f} to {after.aic:.1f}.</source>
   <translation>项越多，对训练行总是拟合得越好，所以不能用损失来评判。AIC 从 {aic:.1f} 变为 {after.aic:.1f}。</translation>
  </message>
  <message>
   <source>A spline</source>
   <translation>样条</translation>
  </message>
  <message>
   <source>Is a penguin a Chinstrap? Their flippers are longer than Adelies’ and shorter than Gentoos’, so no straight score fits.
A **spline** lets one column bend smoothly.</source>
   <translation>这是不是帽带企鹅？它们的鳍肢比阿德利企鹅长，比巴布亚企鹅短，直线形的得分无法拟合。
**样条**能让一列的效应平滑地弯曲。</translation>
  </message>
  <message>
   <source>At one end</source>
   <translation>在某一端</translation>
  </message>
  <message>
   <source>That is all that a straight score can do.</source>
   <translation>那是直线形的得分才有的结果。</translation>
  </message>
  <message>
   <source>In the middle</source>
   <translation>在中间</translation>
  </message>
  <message>
   <source>With a spline, where will the chance of a Chinstrap be highest?</source>
   <translation>用了样条，是帽带企鹅的概率在哪里最高？</translation>
  </message>
  <message>
   <source>The chance rises and then falls, and AIC drops from {aic:.0f} to {after.aic:.0f}. No single odds ratio can state such an effect.</source>
   <translation>概率先升后降，AIC 从 {aic:.0f} 降到 {after.aic:.0f}。这样的效应无法用一个几率比来表示。</translation>
  </message>
  <message>
   <source>Cross-validation and regularisation</source>
   <translation>交叉验证与正则化</translation>
  </message>
  <message>
   <source>Test on what it has not seen</source>
   <translation>用没见过的数据来检验</translation>
  </message>
  <message>
   <source>**Cross-validation** deals the rows into ten **folds**. Each fold is predicted by a fit on the other nine, so every row is tested once.
On these synthetic points, degree 6 has a loss of {loss:.2f} in training.</source>
   <translation>**交叉验证**把所有行分成十**折**。每一折都用其余九折的拟合来预测，于是每一行都被检验一次。
在这些合成数据点上，次数为 6 时的训练损失是 {loss:.2f}。</translation>
  </message>
  <message>
   <source>Lower</source>
   <translation>更低</translation>
  </message>
  <message>
   <source>Clearly higher</source>
   <translation>明显更高</translation>
  </message>
  <message>
   <source>What will its cross-validated loss be?</source>
   <translation>与之相比，交叉验证损失会怎样？</translation>
  </message>
  <message>
   <source>It is {validated_loss:.2f}. The training loss flatters a model that is free to twist.</source>
   <translation>是 {validated_loss:.2f}。对可以随意扭曲的模型，训练损失过于乐观。</translation>
  </message>
  <message>
   <source>Overfitting is a curve</source>
   <translation>从曲线看过拟合</translation>
  </message>
  <message>
   <source>Here are both losses at every degree. In training, more terms never hurt. On unseen rows they help at first, and then harm.</source>
   <translation>这是各个次数下的两种损失。在训练行上，项多总没有坏处；在没见过的行上，起初有益，随后有害。</translation>
  </message>
  <message>
   <source>Drag the line to the degree that will do best on new points.</source>
   <translation>把竖线拖到在新数据上表现最好的次数。</translation>
  </message>
  <message>
   <source>Go by the cross-validated curve.</source>
   <translation>以交叉验证的曲线为准。</translation>
  </message>
  <message>
   <source>Lower degrees are too stiff, and higher ones learn the noise.</source>
   <translation>次数太低不够灵活，太高又会学到噪声。</translation>
  </message>
  <message>
   <source>Choosing the penalty</source>
   <translation>选择惩罚的强度</translation>
  </message>
  <message>
   <source>**Regularisation** tames a high degree. Cross-validation says how strong it should be: the left picture has the coefficients at each strength, and the right one the loss.</source>
   <translation>**正则化**能约束高次模型，交叉验证则告诉我们该用多强：左图是各强度下的系数，右图是损失。</translation>
  </message>
  <message>
   <source>Drag the line until the cross-validated loss is near its least.</source>
   <translation>拖动竖线，使交叉验证损失接近最低。</translation>
  </message>
  <message>
   <source>Look for the lowest part of the right-hand curve.</source>
   <translation>找右图曲线最低的那一段。</translation>
  </message>
  <message>
   <source>The loss falls from {validated_loss:.2f} to {after.validated_loss:.2f}. “One SE” marks a stronger penalty that is as good, within the noise of the folds.</source>
   <translation>损失从 {validated_loss:.2f} 降到 {after.validated_loss:.2f}。“一个标准误”标出的惩罚更强，但在各折的波动范围内同样好。</translation>
  </message>
  <message>
   <source>The lasso chooses terms</source>
   <translation>用 lasso 做变量选择</translation>
  </message>
  <message>
   <source>Along the path of an L1 penalty, the coefficients reach zero one by one. These rings are fitted at degree 4, and {kept} terms are in.</source>
   <translation>沿着 L1 惩罚的路径，系数一个接一个变为零。这两个环用次数 4 拟合，目前保留了 {kept} 项。</translation>
  </message>
  <message>
   <source>Keep at most four terms, and 80% accuracy.</source>
   <translation>至多保留四项，且准确率达到 80%。</translation>
  </message>
  <message>
   <source>Drag the line to the right, but not so far that the ring goes.</source>
   <translation>把竖线往右拖，但别拖到圈都没了。</translation>
  </message>
  <message>
   <source>The last to go are the two squares: just what a ring needs.</source>
   <translation>留到最后的是两个平方项，正是画圈所需要的。</translation>
  </message>
  <message>
   <source>The bootstrap, and what an interval means</source>
   <translation>自助法，以及区间的含义</translation>
  </message>
  <message>
   <source>Another sample, another line</source>
   <translation>换个样本，换条直线</translation>
  </message>
  <message>
   <source>These {rows} synthetic points are one sample of many that might have been. The **bootstrap** imitates the others: it draws {rows} rows from these, with replacement, and fits again. Each faint line is one such fit.</source>
   <translation>这 {rows} 个合成数据点只是众多可能样本中的一个。**自助法**模仿其他样本：从中有放回地抽取 {rows} 行，重新拟合。每条淡淡的线都是这样一次拟合。</translation>
  </message>
  <message>
   <source>Drag a point far into the other class. What does the fan do?</source>
   <translation>把一个点拖到另一类的深处。这束线会怎样？</translation>
  </message>
  <message>
   <source>It widens</source>
   <translation>变宽</translation>
  </message>
  <message>
   <source>It narrows</source>
   <translation>变窄</translation>
  </message>
  <message>
   <source>With ten times the points, what happens to the fan?</source>
   <translation>点数变为十倍，这束线会怎样？</translation>
  </message>
  <message>
   <source>It narrows by about the square root of ten.</source>
   <translation>宽度约为原来的 1/√10。</translation>
  </message>
  <message>
   <source>The interval, two ways</source>
   <translation>区间的两种算法</translation>
  </message>
  <message>
   <source>Each histogram is one coefficient in all the refits. The purple bar holds their middle 95%. The black bar is the usual 95% **interval**, which comes from a formula. They nearly agree.</source>
   <translation>每个直方图是一个系数在各次重新拟合中的分布。紫色横条包含其中间的 95%；黑色横条是用公式算出的通常的 95% **置信区间**。两者几乎一致。</translation>
  </message>
  <message>
   <source>That interval is the estimate ± 1.96 standard errors. For $x_1$ it runs from {low[1]:.2f} to {high[1]:.2f}. What is the standard error?</source>
   <translation>这个区间是估计值 ± 1.96 个标准误。$x_1$ 的区间从 {low[1]:.2f} 到 {high[1]:.2f}，标准误是多少？</translation>
  </message>
  <message>
   <source>The whole width is 3.92 standard errors.</source>
   <translation>整个宽度是 3.92 个标准误。</translation>
  </message>
  <message>
   <source>The **standard error** is the spread of the histogram: how much the estimate varies from sample to sample.</source>
   <translation>**标准误**就是直方图的离散程度：估计值在不同样本之间波动多少。</translation>
  </message>
  <message>
   <source>What 95% means</source>
   <translation>95% 是什么意思</translation>
  </message>
  <message>
   <source>We made these data, so we can draw truly fresh samples, and work out an interval from each. The level line is the truth.</source>
   <translation>数据是我们生成的，所以可以抽取真正的新样本，并由每个样本算出一个区间。水平线是真值。</translation>
  </message>
  <message>
   <source>Nearly all of them</source>
   <translation>几乎全部</translation>
  </message>
  <message>
   <source>They get narrower, too.</source>
   <translation>区间也会变窄。</translation>
  </message>
  <message>
   <source>Still about 95 in 100</source>
   <translation>仍是大约 95%</translation>
  </message>
  <message>
   <source>Fewer, as they are narrower</source>
   <translation>更少，因为区间变窄了</translation>
  </message>
  <message>
   <source>The estimates come closer, too.</source>
   <translation>估计值也会更接近真值。</translation>
  </message>
  <message>
   <source>With five times the points in each sample, how many intervals will cover the truth?</source>
   <translation>每个样本的点数变为五倍，有多少区间会包含真值？</translation>
  </message>
  <message>
   <source>The intervals narrow just as fast as the estimates improve. The 95% describes the rule, and not any one interval.</source>
   <translation>估计变准多少，区间就变窄多少。95% 说的是构造区间的方法，而不是某一个区间。</translation>
  </message>
  <message>
   <source>Recognising digits</source>
   <translation>识别手写数字</translation>
  </message>
  <message>
   <source>A picture is a row</source>
   <translation>一张图就是一行</translation>
  </message>
  <message>
   <source>Real data: {rows} handwritten digits, prepared by E. Alpaydin and C. Kaynak. Each is 8 × 8 pixels, so it is a row of 64 features.
Softmax gives each digit a weight for every pixel. At the start they are all 0.</source>
   <translation>真实数据：{rows} 个手写数字，由 E. Alpaydin 和 C. Kaynak 整理。每个都是 8 × 8 像素，也就是有 64 个特征的一行。
Softmax 为每个数字的每个像素设一个权重，起初全是 0。</translation>
  </message>
  <message>
   <source>With an intercept for each digit, how many coefficients are there?</source>
   <translation>每个数字再加一个截距，一共有多少个系数？</translation>
  </message>
  <message>
   <source>Ten digits, each with 64 weights and one more.</source>
   <translation>十个数字，各有 64 个权重，再加一个。</translation>
  </message>
  <message>
   <source>They are trained together, by the same rule as ever. The accuracy is now {after.accuracy:.0%}.</source>
   <translation>它们一起训练，规则与之前完全一样。现在准确率是 {after.accuracy:.0%}。</translation>
  </message>
  <message>
   <source>Reading the weights</source>
   <translation>读懂权重</translation>
  </message>
  <message>
   <source>A digit’s score is the sum of ink times weight. Ink on orange counts for that digit, and ink on blue against it.</source>
   <translation>一个数字的得分是笔迹乘以权重再求和。笔迹落在橙色处加分，落在蓝色处减分。</translation>
  </message>
  <message>
   <source>Draw a digit that fills the pad. Then draw it small, in a corner. Why does that fail?</source>
   <translation>写一个占满画板的数字，再在角落里写个小的。为什么后者认不出来？</translation>
  </message>
  <message>
   <source>For a 0</source>
   <translation>给 0 加分</translation>
  </message>
  <message>
   <source>Against a 0</source>
   <translation>给 0 减分</translation>
  </message>
  <message>
   <source>Ink in the very middle: does it count for a 0, or against it?</source>
   <translation>正中间的笔迹，是给 0 加分还是减分？</translation>
  </message>
  <message>
   <source>Look at the first small picture.</source>
   <translation>看第一张小图。</translation>
  </message>
  <message>
   <source>A 0 is hollow, so its picture is blue in the middle and orange in a ring.</source>
   <translation>0 是空心的，所以它的图中间是蓝色，周围一圈是橙色。</translation>
  </message>
  <message>
   <source>Stencils, and their limit</source>
   <translation>模板及其局限</translation>
  </message>
  <message>
   <source>Each picture is a single stencil, laid over the digit. The penalty keeps the stencils smooth.</source>
   <translation>每张图都是盖在数字上的一块模板。惩罚让模板保持平滑。</translation>
  </message>
  <message>
   <source>Make the penalty a hundred times as strong. What happens to the model’s confidence in this 0?</source>
   <translation>把惩罚加强到一百倍。模型对这个 0 的置信度会怎样？</translation>
  </message>
  <message>
   <source>All the weights shrink, so the ten scores draw together. To know a digit that has moved or tilted takes layers of such units: a neural network.</source>
   <translation>所有权重都缩小，十个得分彼此靠拢。要认出挪动或倾斜的数字，需要把这样的单元叠成多层，那就是神经网络。</translation>
  </message>
 </context>
</TS>
