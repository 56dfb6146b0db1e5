package dev.terrace.bench.internal.harness;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;

/** The values of one measure. */
public final class Samples {
    private final DoubleArrayList values = new DoubleArrayList();

    public void add(double value) {
        values.add(value);
    }

    public void addAll(Samples others) {
        values.addAll(others.values);
    }

    public int count() {
        return values.size();
    }

    public double mean() {
        return values.doubleStream().average().orElse(Double.NaN);
    }

    public double median() {
        double[] sorted = sorted();
        return sorted.length == 0 ? Double.NaN : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** The least value that the given share of the samples do not exceed. */
    public double quantile(double share) {
        double[] sorted = sorted();
        return sorted.length == 0 ? Double.NaN : sorted[Math.max(0, (int) Math.ceil(share * sorted.length) - 1)];
    }

    public double min() {
        return quantile(0);
    }

    public double max() {
        return quantile(1);
    }

    private double[] sorted() {
        return values.doubleStream().sorted().toArray();
    }
}
